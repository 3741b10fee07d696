import { OTHER_COUNTRY_NAMES, REGION_LINES } from "./region-table.ts";
import { nameKey, withoutKind } from "./spelling.ts";

/** A country, or one of the regions in the table. */
export interface Area {
  readonly kind: "country" | "region";
  readonly name: string;
  /** ISO 3166-1. */
  readonly country: string;
  /** Of all its names and abbreviations, but not of a country's code. */
  readonly keys: readonly string[];
}

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
/** Codes that have a name in CLDR and are not places. */
const NOT_COUNTRIES = ["EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"];

const namers = [
  new Intl.DisplayNames("en", { type: "region", fallback: "none" }),
  new Intl.DisplayNames("en", { type: "region", fallback: "none", style: "short" }),
  new Intl.DisplayNames("ja", { type: "region", fallback: "none" }),
  new Intl.DisplayNames("ja", { type: "region", fallback: "none", style: "short" }),
];

const countries = new Map(
  ALPHABET.flatMap((first) => ALPHABET.flatMap((second) => describeCountry(first + second))).map((area) => [
    area.country,
    area,
  ]),
);

const areasByKey = new Map<string, Area[]>();
for (const area of [...describeRegions(), ...countries.values()]) {
  for (const key of area.keys) areasByKey.set(key, [...(areasByKey.get(key) ?? []), area]);
}

function describeCountry(code: string): Area[] {
  const name = namers[0]?.of(code)?.replace(/ SAR China$/, "");
  // CLDR also names codes that others have replaced, such as UK and DD.
  if (!name || NOT_COUNTRIES.includes(code) || new Intl.Locale(`und-${code}`).region !== code) return [];
  const names = [...namers.map((namer) => namer.of(code) ?? name), ...(OTHER_COUNTRY_NAMES[code] ?? [])];
  return [{ kind: "country", name, country: code, keys: [...new Set(names.map(nameKey))] }];
}

function describeRegions(): Area[] {
  return Object.entries(REGION_LINES).flatMap(([country, lines]) =>
    lines.map((line): Area => {
      const names = line.split(",");
      return { kind: "region", name: names[0] ?? "", country, keys: [...new Set(names.flatMap(keysOfRegion))] };
    }),
  );
}

export function keysOfRegion(name: string): string[] {
  return [nameKey(name), nameKey(withoutKind(name))];
}

export function countryOf(code: string | undefined): Area | undefined {
  return countries.get(code?.toUpperCase() ?? "");
}

/** Regions come before countries. */
export function areasNamed(name: string): readonly Area[] {
  // テキサス州 is テキサス, but 福島区 is a ward of Osaka, and 東京都府 is the start of 東京都府中市.
  const needsEnding = /(?:[都府県市区郡]|[ -]shi)$/i.test(name);
  return areasByKey.get(nameKey(name)) ?? (needsEnding ? [] : (areasByKey.get(nameKey(withoutKind(name))) ?? []));
}

import { areasNamed } from "../../src/toolsets/weather/places/areas.ts";
import { nameKey } from "../../src/toolsets/weather/places/spelling.ts";
import { ADDED_NAMES, TOKYO_WARDS } from "./additions.ts";

const JAPANESE = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}= ]+$/u;
const KATAKANA = /\p{sc=Katakana}/u;
const WRITES_HAN = ["JP", "CN", "TW", "HK", "MO", "KR", "KP"];
/** Letters that the geocoder does not take for their plain neighbours, as it does é for e. */
const OWN_LETTERS = /[øæœłßđðþı]/iu;
const DIGRAPHS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
const WRITES_DIGRAPHS = ["DE", "AT", "CH", "DK", "NO", "SE"];

const SMALLEST_TOWN = 15_000;
const SMALLEST_WITH_OWN_LETTERS = 5000;
const SMALLEST_CITY = 100_000;
/** Many Japanese cities have no population in the source. By law a town needs this many people to become one. */
const JAPANESE_CITY = 50_000;
const TOKYO_WARD = 200_000;

export interface Town {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly position: readonly string[];
  readonly feature: string;
  readonly country: string;
  readonly regionCode: string;
  readonly population: number;
  readonly timezone: string;
}

export interface Sources {
  /** GeoNames' `cities500.txt`. */
  readonly towns: string;
  readonly regionOf: (town: Town) => string;
  /** Each with its prefecture: 東京都府中市. */
  readonly municipalities: ReadonlySet<string>;
}

/** The places that the geocoder misses under the names that people type, largest first. */
export function placeRows({ towns: lines, regionOf, municipalities }: Sources): (string | number)[][] {
  const towns = [...lines.trim().split("\n").map(readTown), ...TOKYO_WARDS.map(wardOfTokyo)].map((town) =>
    town.country === "JP" ? withCityName(town, regionOf(town), municipalities) : town,
  );
  towns.sort((a, b) => b.population - a.population);
  const addedNames = assignAddedNames(towns);
  const namesakeNames = katakanaByName(towns);

  return towns.flatMap((town) => {
    const { name, position, feature, country, population, timezone } = town;
    // Otherwise ワシントン, which the source gives only to a small Washington, would never find the capital.
    const borrowed = population >= SMALLEST_CITY && country !== "JP" ? (namesakeNames.get(name) ?? []) : [];
    const aliases = [...(addedNames.get(town) ?? []), ...japaneseNames(town), ...borrowed, ...plainSpellings(town)];
    const keys = [...new Set(aliases.map(nameKey))].join();
    return keys ? [[name, ...position, feature, country, regionOf(town), population, timezone, keys]] : [];
  });
}

function readTown(line: string): Town {
  const columns = line.split("\t");
  const column = (index: number): string => columns[index] ?? "";
  return {
    name: column(1),
    aliases: column(3).split(","),
    position: [column(4), column(5)],
    feature: column(7),
    country: column(8),
    regionCode: column(10),
    population: Number(column(14)),
    timezone: column(17),
  };
}

/** The source gives many Japanese cities no 市, by which they are told from towns of the same name. */
function withCityName(town: Town, prefecture: string, municipalities: ReadonlySet<string>): Town {
  const prefixes = areasNamed(prefecture)[0]?.keys ?? [];
  const names = town.aliases.map((alias) => (alias.endsWith("市") ? alias : `${alias}市`));
  const cityName = names.find((name) => prefixes.some((prefix) => municipalities.has(prefix + name)));
  return cityName
    ? { ...town, aliases: [...town.aliases, cityName], population: town.population || JAPANESE_CITY }
    : town;
}

function wardOfTokyo(ward: string): Town {
  const [alias = "", name = "", ...position] = ward.split(" ");
  const tokyo = { country: "JP", regionCode: "40", timezone: "Asia/Tokyo" };
  return { ...tokyo, name, aliases: [alias], position, feature: "PPLA2", population: TOKYO_WARD };
}

function assignAddedNames(largestFirst: readonly Town[]): Map<Town, string[]> {
  return new Map(
    Object.entries(ADDED_NAMES).map(([place, names]) => {
      const town = largestFirst.find(({ name, country }) => `${name}, ${country}` === place);
      if (!town) throw new Error(`The source has no ${place}.`);
      return [town, names.split(" ")];
    }),
  );
}

function katakanaByName(towns: readonly Town[]): Map<string, string[]> {
  const names = new Map<string, string[]>();
  for (const town of towns.filter(({ country }) => country !== "JP")) {
    names.set(town.name, [...(names.get(town.name) ?? []), ...town.aliases.filter(isKatakana)]);
  }
  return names;
}

function isKatakana(alias: string): boolean {
  return JAPANESE.test(alias) && KATAKANA.test(alias);
}

/** Aliases carry no language. Outside East Asia, one in Han characters alone is Chinese. */
function japaneseNames({ aliases, country, population }: Town): string[] {
  if (country !== "JP" && population < SMALLEST_TOWN) return [];
  const keepsHan = country === "JP" || (WRITES_HAN.includes(country) && population >= SMALLEST_CITY);
  const names = aliases.filter((alias) => (keepsHan ? JAPANESE.test(alias) : isKatakana(alias)));
  // Korea's larger cities have longer endings.
  return names.map((name) => name.replace(/(?:広域|特別)市$/, ""));
}

function plainSpellings({ name, country, population }: Town): string[] {
  if (population < SMALLEST_WITH_OWN_LETTERS) return [];
  const withDigraphs = name.replace(/[äöüøå]/giu, (letter) => DIGRAPHS[letter.toLowerCase()] ?? letter);
  const isRespelled = withDigraphs !== name && WRITES_DIGRAPHS.includes(country) && population >= SMALLEST_TOWN;
  return [...(OWN_LETTERS.test(name) ? [name] : []), ...(isRespelled ? [withDigraphs] : [])];
}

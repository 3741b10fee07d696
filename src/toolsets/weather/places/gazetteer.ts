// The bundled tables. assets/gazetteer/CREDIT.md describes them.

import { readFileSync } from "node:fs";
import { assetPath } from "../../../tool/assets.ts";
import { type Place, toPlace } from "./place.ts";
import { isJapanese, nameKey, withEndings, withoutEnding } from "./spelling.ts";

/** Made into a Place on first use, since few ever are. */
interface Row {
  readonly line: string;
  place?: Place;
}

let rowsByKey: Map<string, Row[]> | undefined;
let postalAreas: readonly string[] | undefined;

/** The places that may go by this name. */
export function lookUp(name: string): Place[] {
  const key = nameKey(name);
  const keys = isJapanese(key) ? new Set([key, withoutEnding(key), ...withEndings(key)]) : [key];
  return [...new Set([...keys].flatMap(placesAt))];
}

/** The seat of a Japanese prefecture. */
export function seatOf(prefecture: string): Place | undefined {
  const isSeat = new RegExp(`\tPPL[AC]\tJP\t${prefecture}\t`);
  for (const rows of index().values()) {
    const row = rows.find(({ line }) => isSeat.test(line));
    if (row) return placeIn(row);
  }
  return undefined;
}

/** The prefecture and municipality of a Japanese postal code, given as seven digits. */
export function municipalityOf(code: string): string | undefined {
  postalAreas ??= readLines("postal-areas.tsv");
  const inDistrict = new RegExp(String.raw`\s${code.slice(0, 3)}(\d{4})-(\d{4})`, "g");
  const local = code.slice(3);
  const holdsCode = (line: string): boolean =>
    [...line.matchAll(inDistrict)].some(([, first = "", last = ""]) => first <= local && local <= last);
  return postalAreas.find((line) => line.includes(code.slice(0, 3)) && holdsCode(line))?.split("\t")[0];
}

function placesAt(key: string): Place[] {
  return index().get(key)?.map(placeIn) ?? [];
}

function index(): Map<string, Row[]> {
  if (rowsByKey) return rowsByKey;
  const found = new Map<string, Row[]>();
  for (const line of readLines("places.tsv")) {
    const row = { line };
    for (const key of line.slice(line.lastIndexOf("\t") + 1).split(","))
      found.set(key, [...(found.get(key) ?? []), row]);
  }
  rowsByKey = found;
  return found;
}

function placeIn(row: Row): Place {
  if (row.place) return row.place;
  const [name = "", latitude, longitude, feature = "", country, region, population, timezone, aliases] =
    row.line.split("\t");
  row.place = toPlace({
    name,
    aliases: aliases?.split(","),
    latitude: Number(latitude),
    longitude: Number(longitude),
    timezone,
    feature,
    country,
    regions: region ? [region] : [],
    population: Number(population),
  });
  return row.place;
}

function readLines(table: string): string[] {
  return readFileSync(assetPath(`gazetteer/${table}`), "utf8")
    .trim()
    .split(/\r?\n/);
}

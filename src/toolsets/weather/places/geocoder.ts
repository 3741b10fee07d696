import * as z from "zod";
import { DAY_MS } from "../../../math/dates/date.ts";
import type { OpenMeteo, ReplyHandling } from "../open-meteo.ts";
import { areasNamed, countryOf } from "./areas.ts";
import { type Place, toPlace } from "./place.ts";
import type { Reading } from "./readings.ts";
import { isJapanese, withEndings, withoutEnding } from "./spelling.ts";

/** The most that the service gives. Older servers filter only after cutting the list, so we filter a long one. */
export const MOST_RESULTS = 100;

/** The service searches one name in each language, so the script decides what can be found. */
const LANGUAGES: readonly [script: RegExp, languages: readonly string[]][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, ["ja"]],
  [/\p{sc=Han}/u, ["ja", "zh"]],
  [/\p{sc=Hangul}/u, ["ko"]],
  [/\p{sc=Cyrillic}/u, ["ru", "uk"]],
  [/\p{sc=Greek}/u, ["el"]],
  [/\p{sc=Arabic}/u, ["ar", "fa"]],
  [/\p{sc=Hebrew}/u, ["he"]],
  [/\p{sc=Thai}/u, ["th"]],
  [/\p{sc=Devanagari}/u, ["hi"]],
];

const FIRST_WORDS: readonly [typed: RegExp, spellings: readonly string[]][] = [
  [/^(?:saint|st)\b[. -]+/i, ["Saint ", "St. ", "St ", "Saint-"]],
  [/^mt\b[. ]+/i, ["Mount "]],
  [/^ft\b[. ]+/i, ["Fort "]],
];

// The service leaves out every field that is empty or zero, a coordinate too.
const text = z.string().optional();
const result = z.object({
  name: z.string(),
  latitude: z.number().min(-90).max(90).optional(),
  longitude: z.number().min(-180).max(180).optional(),
  timezone: text,
  feature_code: z.string().default("PPL"),
  country_code: text,
  country: text,
  admin1: text,
  admin2: text,
  admin3: text,
  admin4: text,
  population: z.number().default(0),
  postcodes: z.array(z.string()).optional(),
});
const searchReply = z.union([
  z.object({ results: z.array(result.refine(({ latitude, longitude }) => (latitude ?? longitude) !== undefined)) }),
  // Strict, so that results under another name are not taken for none.
  z.strictObject({ generationtime_ms: z.number().optional() }).transform(() => ({ results: [] })),
]);

export function readPlaces(body: string): Place[] {
  return searchReply.parse(JSON.parse(body)).results.map((found) =>
    toPlace({
      name: found.name,
      latitude: found.latitude ?? 0,
      longitude: found.longitude ?? 0,
      timezone: found.timezone,
      feature: found.feature_code,
      country: found.country_code,
      countryName: found.country,
      regions: [found.admin1, found.admin2, found.admin3, found.admin4].filter((region) => region !== undefined),
      population: found.population,
      postcodes: found.postcodes,
    }),
  );
}

const HANDLING: ReplyHandling<Place[]> = { read: readPlaces, cache: { until: (now) => now + DAY_MS } };

/** What the service has under any spelling of a name, in its own order. */
export async function search(openMeteo: OpenMeteo, name: string): Promise<Place[]> {
  for (const language of languagesOf(name)) {
    const queries = spellingsOf(name, language).map((spelling) => ({ name: spelling, language, count: MOST_RESULTS }));
    const places = (await Promise.all(queries.map((query) => openMeteo("geocoding", query, HANDLING)))).flat();
    if (places.length > 0) return places;
  }
  return [];
}

/** Leaves the first qualifier to the service, which newer servers apply before they cut the list. */
export function searchWithin(openMeteo: OpenMeteo, { name, qualifiers: [qualifier = ""] }: Reading): Promise<Place[]> {
  const area = areasNamed(qualifier)[0] ?? countryOf(qualifier);
  const filter =
    area?.kind === "country" ? { name, countryCode: area.country } : { name: `${name}, ${area?.name ?? qualifier}` };
  return openMeteo("geocoding", { ...filter, language: languagesOf(name)[0], count: MOST_RESULTS }, HANDLING);
}

function languagesOf(name: string): readonly string[] {
  return LANGUAGES.find(([script]) => script.test(name))?.[1] ?? ["en"];
}

function spellingsOf(name: string, language: string): string[] {
  if (language === "ja" && isJapanese(name)) {
    const stem = withoutEnding(name);
    // Three characters match the beginning of a name. Two must be the whole name, and one finds nothing.
    if (stem.length > 2) return [stem];
    const fullNames = stem === name ? withEndings(name) : [name];
    return stem.length === 2 ? [stem, ...fullNames] : fullNames;
  }
  const [typed, spellings = []] = FIRST_WORDS.find(([word]) => word.test(name)) ?? [];
  return typed ? spellings.map((word) => name.replace(typed, word)) : [name];
}

import type { OpenMeteo } from "../open-meteo.ts";
import { type Choice, choose, refuseArea } from "./choice.ts";
import { readCoordinates } from "./coordinates.ts";
import { lookUp } from "./gazetteer.ts";
import { MOST_RESULTS, search, searchWithin } from "./geocoder.ts";
import { notFound, type Search } from "./not-found.ts";
import { fullName, type Place, type Position } from "./place.ts";
import { type Reading, readingsOf } from "./readings.ts";
import { isJapanese } from "./spelling.ts";

// The gazetteer answers alone only with a place so large that it is unlikely to lack a larger namesake.
const SURE_POPULATION = { inJapan: 30_000, elsewhere: 100_000 };

export interface Location extends Position {
  readonly name: string;
  /** Other places of that name, each in words that find it. */
  readonly rivals: readonly string[];
  readonly notes: readonly string[];
  readonly isFromGeoNames: boolean;
}

export async function findPlace(openMeteo: OpenMeteo, typed: string): Promise<Location> {
  const text = tidy(typed);
  const position = readCoordinates(text);
  if (position) {
    const name = `${position.latitude}, ${position.longitude}`;
    return { ...position, name, rivals: [], notes: [], isFromGeoNames: false };
  }
  const readings = readingsOf(text);
  return toLocation(fromGazetteer(readings) ?? (await fromGeocoder(openMeteo, text, readings)));
}

function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/^[ "“「]+|[ "”」。?!]+$/g, "")
    .replace(/の?天気(?:予報)?$/, "");
}

function fromGazetteer(readings: readonly Reading[]): Choice | undefined {
  for (const reading of readings) {
    const known = lookUp(reading.name);
    // A name in Latin letters that the gazetteer lacks is for the geocoder, even if it is a prefecture's.
    const choice = known.length > 0 || isJapanese(reading.name) ? choose(reading, known) : undefined;
    if (!choice) continue;
    const { population, country } = choice.place;
    return population >= SURE_POPULATION[country === "JP" ? "inJapan" : "elsewhere"] ? choice : undefined;
  }
  return undefined;
}

async function fromGeocoder(openMeteo: OpenMeteo, text: string, readings: readonly Reading[]): Promise<Choice> {
  const searches: Search[] = [];
  for (const reading of readings) {
    const found = await search(openMeteo, reading.name);
    const known = lookUp(reading.name);
    // A shorter name may bring what a longer one missed by a hyphen: "Winston Salem" is among the Winstons.
    const missed = searches.map((earlier) => choose(earlier.reading, found)).find(Boolean);
    const choice = missed ?? (await chooseAmong(openMeteo, reading, found, known));
    if (choice) return choice;
    refuseArea(reading);
    searches.push({ reading, places: [...found, ...known] });
  }
  throw notFound(text, searches);
}

async function chooseAmong(
  openMeteo: OpenMeteo,
  reading: Reading,
  found: readonly Place[],
  known: readonly Place[],
): Promise<Choice | undefined> {
  const choice = choose(reading, [...found, ...known], found);
  const mayBeCut = found.length >= MOST_RESULTS;
  if (reading.qualifiers.length === 0 || found.length === 0 || (choice && !mayBeCut)) return choice;
  const within = await searchWithin(openMeteo, reading);
  const fitting = choose(reading, [...within, ...found, ...known], found);
  if (fitting) return fitting;
  // The service knows abbreviations that we do not. A shorter list shows that it did apply the qualifier.
  const isFiltered = reading.qualifiers.length === 1 && within.length < found.length;
  const trusted = isFiltered ? choose({ ...reading, qualifiers: [] }, within) : undefined;
  return trusted && within.includes(trusted.place) ? trusted : undefined;
}

function toLocation({ place, rivals, reading, note }: Choice): Location {
  const all = [place, ...rivals];
  const { latitude, longitude, timezone } = place;
  // The gazetteer's own names are in Latin letters, and some would not be recognised: 船橋 is Honchō.
  const nameOf = (each: Place): string => {
    const isTranslated = each.aliases && isJapanese(reading.name) && !(note && each === place);
    return fullName(each, all, isTranslated ? `${reading.name} (${each.name})` : each.name);
  };
  const leftOut = reading.leftOut && `"${reading.leftOut}" was left out of the search.`;
  const notes = [note, leftOut].filter((each) => each !== undefined);
  return {
    latitude,
    longitude,
    timezone,
    name: nameOf(place),
    rivals: rivals.map(nameOf),
    notes,
    isFromGeoNames: true,
  };
}

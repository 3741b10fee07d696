import { isSamePlace, isSettlement, type Place } from "./place.ts";
import { isPostcode } from "./readings.ts";
import {
  isJapanese,
  MUNICIPAL_ENDINGS,
  nameKey,
  nameWords,
  withEndings,
  withoutEnding,
  withoutKind,
} from "./spelling.ts";

// Namesakes are ranked by population, times each of these weights that applies.
const WEIGHT = {
  /** Frankfurt for Frankfurt am Main. */
  shortened: 0.02,
  /** 府中市 for a place known only as 府中, which may be a town or a district. */
  endingAdded: 0.1,
  /** Bombay for Mumbai. */
  otherName: 0.05,
  notASettlement: 0.1,
  /** "Richmond, CA" is in California, but no village in Illinois outweighs "Jerusalem, IL". */
  byCountryCode: 0.001,
  /** For a name in Japanese: 大田 is a ward of Tokyo before it is Daejeon. */
  inJapan: 20,
};
/** So that the weights also rank places with no known population. */
const LEAST_POPULATION = 100;

/** Words that begin the part of a name that people leave off. */
const LINKS = new Set("am an im upon on sur de del di da city town shi si ku cho machi mura".split(" "));

export interface Match {
  readonly place: Place;
  readonly weight: number;
  /** The service offered it for the name, which is none of those that we see. */
  readonly byOtherName?: true;
}

/** The places that go by this name. One whose name merely begins with it does not. */
export function namedPlaces(name: string, places: readonly Place[]): Match[] {
  const likeness = likenessTo(name);
  const home = isJapanese(name) ? "JP" : undefined;
  return places.flatMap((place) => {
    const weight = likeness(place) * (home && place.country === home ? WEIGHT.inJapan : 1);
    return weight > 0 ? [{ place, weight }] : [];
  });
}

function likenessTo(name: string): (place: Place) => number {
  const key = nameKey(name);
  if (isPostcode(name)) return (place) => Number(place.qualifiers.has(key));
  if (isJapanese(name)) {
    const fullNames = new Set([key, ...withEndings(key)]);
    const stem = withoutEnding(key);
    return ({ keys }) => {
      if (keys.some((each) => fullNames.has(each))) return 1;
      // 川崎町 is not 川崎市.
      const hasOtherEnding = MUNICIPAL_ENDINGS.some((ending) => keys.includes(stem + ending));
      return keys.includes(stem) && !hasOtherEnding ? WEIGHT.endingAdded : 0;
    };
  }
  const { length } = nameWords(name);
  return (place) => {
    if (place.keys.includes(key)) return 1;
    if (!place.keys[0]?.startsWith(key)) return 0;
    const words = nameWords(place.name);
    const isShortened = LINKS.has(words[length] ?? "") || /^[(/]/.test(place.name.slice(name.length).trim());
    return isShortened && words.slice(0, length).join("") === key ? WEIGHT.shortened : 0;
  };
}

/**
 * The geocoder also searches names that it does not show, and by their beginnings. It puts whole matches first, so its
 * first result is taken for one, provided that it is also the largest: "Bombay" is Mumbai, but "New" is not Nnewi.
 */
export function underOtherName(name: string, inServiceOrder: readonly Place[]): Match[] {
  const [first] = inServiceOrder;
  const [typed, own] = [nameKey(withoutEnding(name)), first?.keys[0] ?? ""];
  // Then it matched the name that we see, in part, and the rest may be a qualifier.
  if (
    !first ||
    own.startsWith(typed) ||
    nameWords(name)
      .join(" ")
      .startsWith(`${nameWords(first.name).join(" ")} `)
  )
    return [];
  if (isPostcode(name) && first.postcodes) return [];
  const isLargest = inServiceOrder.every(({ population }) => population <= first.population);
  return isLargest ? [{ place: first, weight: WEIGHT.otherName, byOtherName: true }] : [];
}

/** A weight for how well these qualifiers fit a place: 0 unless every word is part of something that holds it. */
export function fitTo(qualifiers: readonly string[]): (place: Place) => number {
  const parts = qualifiers.map((qualifier) => [nameWords(qualifier), nameWords(withoutKind(qualifier))]);
  return (place) =>
    parts.reduce((fit, spellings) => fit && fit * Math.max(...spellings.map((words) => fitWords(words, place))), 1);
}

/** The words may name several things, as "new york usa" does. */
function fitWords(words: readonly string[], place: Place): number {
  // fits[n] is the best fit of the first n words.
  const fits = [1];
  for (let end = 1; end <= words.length; end++) {
    fits.push(
      Math.max(...fits.map((before, start) => before && before * fitOne(words.slice(start, end).join(""), place))),
    );
  }
  return fits[words.length] ?? 0;
}

function fitOne(key: string, { qualifiers, country }: Place): number {
  if (qualifiers.has(key)) return 1;
  return key === country?.toLowerCase() ? WEIGHT.byCountryCode : 0;
}

/** Likeliest first, and each place once. */
export function rank(matches: readonly Match[], limit: number): Match[] {
  const score = ({ place, weight }: Match): number =>
    (place.population + LEAST_POPULATION) * weight * (isSettlement(place) ? 1 : WEIGHT.notASettlement);
  const ranked: Match[] = [];
  for (const match of matches.toSorted((a, b) => score(b) - score(a))) {
    if (ranked.length < limit && !ranked.some(({ place }) => isSamePlace(place, match.place))) ranked.push(match);
  }
  return ranked;
}

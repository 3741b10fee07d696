import { ToolError } from "../../../tool/tool-error.ts";
import { type Area, areasNamed } from "./areas.ts";
import { seatOf } from "./gazetteer.ts";
import { isSamePlace, isSettlement, type Place, toPlace } from "./place.ts";
import { fitTo, type Match, namedPlaces, rank, underOtherName } from "./ranking.ts";
import type { Reading } from "./readings.ts";
import { nameKey } from "./spelling.ts";

export const MOST_PLACES_SHOWN = 6;
/** A city of this size may be what a region's name means: "Washington" is the capital, but "Texas" is no village. */
const LARGE_CITY = 250_000;

export interface Choice {
  readonly reading: Reading;
  readonly place: Place;
  readonly rivals: readonly Place[];
  /** Why the place is not simply the one that was named. */
  readonly note?: string;
}

/** The place that a reading means, if it is among these. `offered` is what the service gave for this very name. */
export function choose(reading: Reading, places: readonly Place[], offered: readonly Place[] = []): Choice | undefined {
  const fit = fitTo(reading.qualifiers);
  const named = namedPlaces(reading.name, places).filter(({ place }) => !isCountry(place));
  const otherwise = underOtherName(
    reading.name,
    offered.filter((place) => fit(place) > 0 && !isCountry(place)),
  );
  const fitting = [...named, ...otherwise]
    .map((match) => ({ ...match, weight: match.weight * fit(match.place) }))
    .filter(({ weight }) => weight > 0);

  const areas = areasMeant(reading);
  const candidates = areas.length > 0 ? fitting.filter((match) => standsFor(areas, match, reading)) : fitting;
  const [best] = rank(candidates, 1);
  const prefecture = best ? undefined : areas.find(isPrefecture);
  const place = best?.place ?? (prefecture && seatOf(prefecture.name));
  if (!place) return undefined;

  // Namesakes that fit the qualifiers come before those that do not.
  const others = [fitting, named].flatMap((matches) => rank(matches, MOST_PLACES_SHOWN).map((match) => match.place));
  const rivals = others.filter(
    (other, index) => ![place, ...others.slice(0, index)].some((seen) => isSamePlace(seen, other)),
  );
  const note = prefecture
    ? `${reading.name} is a prefecture, so this is the weather of its capital.`
    : best?.byOtherName && `The place search gave ${place.name} for "${reading.name}".`;
  return { reading, place, rivals: rivals.slice(0, MOST_PLACES_SHOWN - 1), note };
}

/** The centre of a country is nobody's weather. */
export function refuseArea(reading: Reading): void {
  const [area] = areasMeant(reading);
  if (!area) return;
  throw new ToolError(
    "area_too_large",
    `${area.name} is a whole country or region, and its weather differs from place to place. Name a city, as in "CITY, ${area.name}".`,
  );
}

/** The countries and regions that a reading may name in place of a town. */
function areasMeant({ name, qualifiers }: Reading): Area[] {
  // As a name, "LA" or "Ore" is a town before it is a state's abbreviation.
  const isAbbreviation = (area: Area): boolean =>
    area.kind === "region" && /^[a-z. ]+$/i.test(name) && !nameKey(name).includes(nameKey(area.name));
  const fit = fitTo(qualifiers);
  const asPlace = ({ name, country }: Area): Place =>
    toPlace({ name, country, latitude: 0, longitude: 0, feature: "ADM1", regions: [name], population: 0 });
  return areasNamed(name).filter((area) => !isAbbreviation(area) && fit(asPlace(area)) > 0);
}

function standsFor(areas: readonly Area[], { place }: Match, { name }: Reading): boolean {
  const isInside = areas.some(
    (area) => area === place.region || (area.kind === "country" && area.country === place.country),
  );
  if (!isSettlement(place)) return false;
  if (areas.some(isPrefecture)) return isInside;
  if (isInside && place.feature === "PPLC") return true;
  return place.population >= LARGE_CITY && (isInside || place.keys.includes(nameKey(name)));
}

function isPrefecture({ kind, country }: Area): boolean {
  return kind === "region" && country === "JP";
}

function isCountry({ feature }: Place): boolean {
  return feature.startsWith("PCL");
}

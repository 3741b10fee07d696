import { abridge } from "../../../tool/abridge.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { MOST_PLACES_SHOWN } from "./choice.ts";
import { fullName, type Place } from "./place.ts";
import { namedPlaces, rank } from "./ranking.ts";
import { isPostcode, type Reading } from "./readings.ts";

/** What the search for one reading's name brought. */
export interface Search {
  readonly reading: Reading;
  readonly places: readonly Place[];
}

const ADVICE = 'Check the spelling, accents too, or give a larger town nearby, or coordinates such as "35.68, 139.69".';

/** Says how near the searches came. */
export function notFound(text: string, searches: readonly Search[]): ToolError {
  return new ToolError("place_not_found", `${nearestMiss(text, searches)} ${ADVICE}`);
}

function nearestMiss(text: string, searches: readonly Search[]): string {
  for (const { reading, places } of searches) {
    const namesakes = rank(namedPlaces(reading.name, places), MOST_PLACES_SHOWN).map(({ place }) => place);
    if (namesakes.length === 0 || reading.qualifiers.length === 0) continue;
    return `No "${reading.name}" was found in "${reading.qualifiers.join(", ")}". There is ${list(namesakes)}.`;
  }
  const [first] = searches;
  if (first && isPostcode(first.reading.name))
    return `The postal code "${first.reading.name}" is not listed: many are not.`;
  const similar = first?.places.slice(0, MOST_PLACES_SHOWN) ?? [];
  return `No place called "${abridge(text)}" was found.${similar.length > 0 ? ` Similar names: ${list(similar)}.` : ""}`;
}

function list(places: readonly Place[]): string {
  return places.map((place) => fullName(place, places)).join("; ");
}

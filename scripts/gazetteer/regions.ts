import type { Town } from "./places.ts";

interface ListedTown {
  readonly name: string;
  readonly lat: string;
  readonly country: string;
  readonly admin1: string;
}

/** Their region codes have not changed since our list of towns was made. */
const STABLE_COUNTRIES = ["JP", "US"];

/**
 * Gives the name of a town's region, or none. The names are newer than our towns, and countries redraw their regions,
 * so the code is taken from the newer list of towns that came with the names.
 */
export function regionFinder(
  regions: readonly { code: string; name: string }[],
  newerTowns: readonly ListedTown[],
): (town: Town) => string {
  const names = new Map(regions.map(({ code, name }) => [code, name]));
  const identity = (country: string, name: string, latitude = ""): string =>
    `${country} ${name} ${Number(latitude).toFixed(1)}`;
  const codes = new Map(newerTowns.map(({ country, name, lat, admin1 }) => [identity(country, name, lat), admin1]));
  return ({ country, name, position, regionCode }) => {
    const code = STABLE_COUNTRIES.includes(country) ? regionCode : codes.get(identity(country, name, position[0]));
    return names.get(`${country}.${code}`) ?? "";
  };
}

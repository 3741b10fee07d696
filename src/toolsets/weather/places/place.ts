import { type Area, areasNamed, countryOf, keysOfRegion } from "./areas.ts";
import { nameKey } from "./spelling.ts";

export interface Position {
  readonly latitude: number;
  readonly longitude: number;
  readonly timezone?: string;
}

/** A place as GeoNames knows it, through the geocoder or the gazetteer. */
export interface PlaceRecord extends Position {
  readonly name: string;
  /** The keys of its other names. */
  readonly aliases?: readonly string[];
  /** `PPL…` is a settlement, `PPLC` a capital, `PPLA` a region's seat and `PCL…` a country. */
  readonly feature: string;
  /** ISO 3166-1. */
  readonly country?: string;
  readonly countryName?: string;
  /** The regions that hold it, from the widest. */
  readonly regions: readonly string[];
  readonly population: number;
  readonly postcodes?: readonly string[];
}

export interface Place extends PlaceRecord {
  /** The keys of its names. */
  readonly keys: readonly string[];
  readonly region: Area | undefined;
  /** The keys of all that may rightly follow its name, but for its country's code. */
  readonly qualifiers: ReadonlySet<string>;
}

/** About 10 km. Two entries of one name that are closer than this have the same weather. */
const SAME_PLACE_DEGREES = 0.1;

export function toPlace(record: PlaceRecord): Place {
  const { name, aliases = [], country, countryName = "", regions, postcodes = [] } = record;
  const keys = [nameKey(name), ...aliases];
  const region = areasNamed(regions[0] ?? "").find((area) => area.kind === "region" && area.country === country);
  const qualifiers = new Set([
    ...keys,
    ...regions.flatMap(keysOfRegion),
    ...(region?.keys ?? []),
    ...(countryOf(country)?.keys ?? []),
    nameKey(countryName),
    ...postcodes.map(nameKey),
  ]);
  return { ...record, keys, region, qualifiers };
}

export function isSettlement({ feature }: Place): boolean {
  return feature.startsWith("PPL");
}

export function isSamePlace(a: Place, b: Place): boolean {
  return Math.hypot(a.latitude - b.latitude, a.longitude - b.longitude) < SAME_PLACE_DEGREES;
}

/** A name that finds this place again. It includes the county only where a namesake shares the region. */
export function fullName(place: Place, namesakes: readonly Place[], name: string = place.name): string {
  const { regions, country, countryName } = place;
  const [region, county] = regions;
  const sharesRegion = namesakes.some((other) => other !== place && other.regions[0] === region);
  const parts = [
    name,
    sharesRegion && county,
    region !== place.name && region,
    countryName ?? countryOf(country)?.name,
  ];
  return [...new Set(parts.filter(Boolean))].join(", ");
}

// How far a zone's clocks are ahead of UTC, as Temporal knows it.
import { createRequire } from "node:module";
import { LRUCache } from "lru-cache";
import type { Temporal } from "temporal-polyfill";
import { charge } from "../budget.ts";
import { MathError } from "../errors.ts";
import { DAY_MS } from "./date.ts";
import { zoneIdentifier } from "./zone-names.ts";

export interface Zone {
  /** The IANA name, or an offset such as "+09:00". */
  readonly id: string;
  /** In milliseconds. */
  offsetAt(epochMs: number): number;
}

const LOOKUP_COST = 50_000;
/** No zone has changed its clocks and changed them back in less than six days. */
const SPAN_MS = 4 * DAY_MS;
/** About 40 years for each zone. */
const MAX_SPANS = 4000;

const zones = new LRUCache<string, Zone>({ max: 100 });
let library: typeof Temporal | undefined;

/** Only time zones need the library, so only they pay for loading it. */
function temporal(): typeof Temporal {
  charge(LOOKUP_COST);
  library ??= (createRequire(import.meta.url)("temporal-polyfill") as { Temporal: typeof Temporal }).Temporal;
  return library;
}

function zoned(epochMs: number, id: string): Temporal.ZonedDateTime {
  return temporal().Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(id);
}

/** A look-up is slow, so the offsets at the ends of each span are kept. Where they agree, they hold throughout. */
function zoneOf(id: string): Zone {
  const kept = new Map<number, number>();
  const lookUp = (epochMs: number): number => zoned(epochMs, id).offsetNanoseconds / 1e6;
  const atStartOf = (span: number): number => {
    if (kept.size > MAX_SPANS) kept.clear();
    const offset = kept.get(span) ?? lookUp(span * SPAN_MS);
    kept.set(span, offset);
    return offset;
  };
  return {
    id,
    offsetAt(epochMs: number): number {
      const span = Math.floor(epochMs / SPAN_MS);
      const offset = atStartOf(span);
      return offset === atStartOf(span + 1) ? offset : lookUp(epochMs);
    },
  };
}

function knownIdentifier(name: string): string {
  try {
    return zoned(0, zoneIdentifier(name)).timeZoneId;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new MathError(
      "unknown_zone",
      `"${name.slice(0, 60)}" is not a time zone. Write an IANA name such as "Asia/Tokyo", or an offset such as "+09:00".`,
    );
  }
}

export function findZone(name: string): Zone {
  let zone = zones.get(name);
  if (!zone) {
    zone = zoneOf(knownIdentifier(name));
    zones.set(name, zone);
  }
  return zone;
}

export function machineZone(): Zone {
  return findZone(temporal().Now.timeZoneId());
}

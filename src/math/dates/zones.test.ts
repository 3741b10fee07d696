import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { fromWallClock } from "./date.ts";
import { atInstant, placeInZone } from "./zones.ts";

const HALF_HOUR_MS = 1_800_000;

function offsetOrRefusal(place: () => number | undefined): number | undefined | "refused" {
  try {
    return place();
  } catch {
    return "refused";
  }
}

test.each([
  ["America/New_York", "2027-01-01"],
  ["Australia/Lord_Howe", "2027-01-01"], // Changes by half an hour.
  ["Pacific/Apia", "2011-10-01"], // Skipped a whole day.
  ["Africa/Casablanca", "2018-01-01"], // Changes twice within weeks.
  ["Asia/Tokyo", "1948-01-01"],
])("around two changes of the clocks in %s after %s, kept offsets agree with Temporal", (zone, start) => {
  let change = Temporal.PlainDate.from(start).toZonedDateTime(zone);
  for (let count = 0; count < 2; count++) {
    change = change.getTimeZoneTransition("next") ?? change;
    for (let step = -60; step <= 60; step++) {
      const time = change.epochMilliseconds + step * HALF_HOUR_MS;
      const instant = Temporal.Instant.fromEpochMilliseconds(time);
      expect(atInstant(time, zone).offset).toBe(instant.toZonedDateTimeISO(zone).offsetNanoseconds / 1e6);

      const clock = instant.toZonedDateTimeISO("UTC").toPlainDateTime();
      expect(offsetOrRefusal(() => placeInZone(fromWallClock(time), zone).offset)).toBe(
        offsetOrRefusal(() => clock.toZonedDateTime(zone, { disambiguation: "reject" }).offsetNanoseconds / 1e6),
      );
    }
  }
});

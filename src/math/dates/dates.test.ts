import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { calculate } from "../calculate.ts";
import { addMonths } from "./arithmetic.ts";
import { formatDate, isoWeekday } from "./date.ts";
import { dateLiteralAt, parseDate, tryParseDate } from "./parse.ts";
import { addWorkdays, countWorkdays, workCalendar } from "./workdays.ts";

const NEW_YORK = "[America/New_York]";

// biome-ignore format: one case a line
test.each([
  ["2028-03-01 - 2028-02-01", 29],
  ["2100-03-01 - 2100-02-01", 28],
  ["2028-02-29 + 1 year", "2029-02-28"],
  ["2027-03-31 - 1 month", "2027-02-28"],
  ["2027-01-02 + 1.5 years", "2028-07-02"],
  ["2027-01-30 + (3 days + 1 month)", "2027-03-03"],
  ["2027-01-02 + 1 year 2 months 3 days", "2028-03-05"],
  ["2027年1月2日 + 2週間", "2027-01-16"],
  ["平成元年1月8日 - 昭和64年1月7日", 1],
  ["2027-01-02 + 48 h", "2027-01-04"],
  ["2027-01-02 + 36 h", "2027-01-03T12:00:00"],
  ["2027-01-02T17:45 - 2027-01-02T09:15", 8.5],
  [`2027-03-13T09:00${NEW_YORK} + 1 day`, `2027-03-14T09:00:00-04:00${NEW_YORK}`],
  [`2027-03-13T09:00${NEW_YORK} + 24 h`, `2027-03-14T10:00:00-04:00${NEW_YORK}`],
  [`2027-03-15T00:00${NEW_YORK} - 2027-03-14T00:00${NEW_YORK}`, 23],
  [`2027-11-07T01:30-05:00${NEW_YORK} to "UTC"`, "2027-11-07T06:30:00+00:00[UTC]"],
  [`2027-11-07T01:30-04:00${NEW_YORK} + 1 h`, `2027-11-07T01:30:00-05:00${NEW_YORK}`],
  ['2027-07-01T12:00Z to "london"', "2027-07-01T13:00:00+01:00[Europe/London]"],
  ['2027-07-01T12:00+09:00 to "UTC+5:30"', "2027-07-01T08:30:00+05:30"],
  ["2027-01-02T09:00+09:00 == 2027-01-02T00:00Z", true],
  ["workdays(2027-01-08, 2027-01-04)", -5],
  ["workdays(2027-01-02, 2027-01-03)", 0],
  ['workdays(2027-01-01, 2027-01-15, "JP", [2027-01-04, 2027-01-09])', 8],
  ["2027-01-04 - 1 business day", "2027-01-01"],
  ["2027-01-04 - 1 営業日", "2026-12-31"],
  ["age(2000-02-29, 2027-02-28)", 26],
  ["age(2000-02-29, 2027-03-01)", 27],
  ['datedif(2020-04-15, 2027-01-02, "YM")', 8],
  ['datedif(2020-04-15, 2027-01-02, "MD")', 18],
  ["isoweek(2024-12-30)", 1],
  ["date(2027, 1, 2)", "2027-01-02"],
])("%s is %s", (expression, result) => {
  expect(calculate(expression).answer.result).toBe(result);
});

test("today and ages follow the caller's clock", () => {
  const now = new Date(2027, 5, 15, 23, 30).getTime();
  expect(calculate("today + 1 day", { now }).answer.result).toBe("2027-06-16");
  expect(calculate("age(1990-06-15)", { now }).answer.result).toBe(37);
  expect(calculate("unixtime(now)", { now }).answer.result).toBe(now / 1000);
});

test.each([
  ['date("2027-02-29")', /has 28 days/],
  ["2027-13-01 + 1 day", /no month 13/],
  ['date("1/2/2027")', /2027-01-02 or 2027-02-01/],
  ['date("平成31年5月1日")', /令和元年5月1日/],
  ["wareki(1870-01-01)", /lunar/],
  ["2027-01-02 + 30", /such as 30 days/],
  ["2027-01-02 + 1.5 months", /whole months/],
  ["2027-01-02 + 9000 years", /9999-12-31/],
  ["2027-01-02 + 1e400 days", /9999-12-31/],
  ["2027-01-02T25:00 + 1 h", /does not exist/],
  [`2027-03-14T02:30${NEW_YORK} to "UTC"`, /skipped/],
  [`2027-03-13T02:30${NEW_YORK} + 1 day`, /skipped/],
  [`2027-11-07T01:30${NEW_YORK} to "UTC"`, /-04:00.* or .*-05:00/],
  [`2027-07-01T09:00-05:00${NEW_YORK} to "UTC"`, /is not at -05:00/],
  ['2027-07-01T09:00 to "UTC"', /Say which zone/],
  ['2027-07-01T09:00Z to "EST"', /America\/New_York/],
  ['2027-07-01T09:00Z to "Mars/Olympus"', /not a time zone/],
  ['workdays(2050-12-01, 2051-01-01, "JP")', /1970 to 2050/],
  ['workdays(2027-01-01, 2027-02-01, "US")', /"JP" only/],
])("%s is refused", (expression, reason) => {
  expect(() => calculate(expression)).toThrow(reason);
});

// biome-ignore format: spellings of one date share a line
test.each([
  ["2027-01-25", ["2027/1/25", "2027.01.25", "２０２７年１月２５日（月）", "R9.1.25", "令和9年 1月 25日", "Jan 25, 2027", "25 January 2027", "25-Jan-2027", "1/25/2027", "25.1.2027"]],
  ["2027-01-25T15:30:00", ["2027-01-25 15:30", "2027/1/25 3:30 PM", "2027年1月25日 午後3時30分", "2027-01-25T15:30:00.000"]],
  ["2027-01-25T00:05:00", ["2027-01-25 12:05 am"]],
  ["2027-01-25T15:30:00+09:00[Asia/Tokyo]", ["2027-01-25 15:30 JST", "2027-01-25 15:30 Asia/Tokyo", "2027-01-25T06:30Z[Asia/Tokyo]"]],
])("%s may be spelt in other ways", (iso, spellings) => {
  expect([iso, ...spellings].map((text) => formatDate(parseDate(text)))).toEqual([iso, ...spellings.map(() => iso)]);
});

test("arithmetic and other text are not taken for dates", () => {
  expect(["2000-50-25", "2000-10-155", "2000-10-15.5"].map((source) => dateLiteralAt(source, 0))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(dateLiteralAt("2027年1月2日3時間", 0)).toBe("2027年1月2日");
  expect(["20270102", "Item 3 2027", "2027-01-02 draft", ""].map(tryParseDate)).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

test("plain dates agree with Temporal", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1000, max: 3_600_000 }), fc.integer({ min: -30, max: 30 }), (days, months) => {
      const theirs = Temporal.PlainDate.from("0001-01-01").add({ days });
      const ours = parseDate(theirs.toString());
      expect(formatDate(addMonths(ours, months))).toBe(theirs.add({ months }).toString());
      expect(isoWeekday(ours.day)).toBe(theirs.dayOfWeek);
    }),
    { seed: 10, numRuns: 500 },
  );
});

test("counting working days undoes adding them", () => {
  const calendar = workCalendar(["JP"], []);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 25_000 }), fc.integer({ min: 1, max: 500 }), (day, count) => {
      const end = addWorkdays({ kind: "date", day }, count, calendar);
      return countWorkdays({ kind: "date", day: day + 1 }, end, calendar) === count;
    }),
    { seed: 11 },
  );
});

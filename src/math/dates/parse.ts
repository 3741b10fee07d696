import { MathError } from "../errors.ts";
import { type CalendarDate, dateOf, formatDate } from "./date.ts";
import { ERA_NAME, eraDate } from "./eras.ts";
import { placeInZone, toZone } from "./zones.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");

const WEEKDAY = String.raw`(?: ?\([月火水木金土日](?:曜日?)?\))?`;
const CLOCK = String.raw`(?:T| ?)(?:午[前後])?\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m\b)?| ?[ap]m\b|時(?!間)(?:\d\d?分(?:\d\d?秒)?)?)`;
export const ZONE_NAME = String.raw`(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)(?:/\w{1,30}){1,2}`;
const ZONE = String.raw`(?:Z\b|[+-]\d\d:\d\d| (?:UTC|GMT|JST)\b)?(?:\[[^\]\[]{1,64}\]| ${ZONE_NAME})?`;
// 2000-50-25 is a subtraction, but nobody pads a number that they subtract: 2027-13-01 is a wrong date.
const ISO = String.raw`\d{4}-(?:(?:0\d|1[0-2])-(?:[0-2]\d|3[01])|0\d-\d\d|\d\d-0\d)(?![\d.])`;
const KANJI = String.raw`(?:(?:${ERA_NAME}) ?(?:元|\d\d?)|\d{4})年 ?\d\d?月 ?\d\d?日${WEEKDAY}`;
const LITERAL = new RegExp(`(?:${ISO}|${KANJI})(?:${CLOCK}${ZONE})?`, "iy");

const YEAR_FIRST = /^(\d{4})(?:([-/.])(\d\d?)\2(\d\d?)|年 ?(\d\d?)月 ?(\d\d?)日)(?!\d)/;
const IN_ERA = new RegExp(String.raw`^(${ERA_NAME}|[RHSTM]) ?(元|\d\d?)[年./-] ?(\d\d?)[月./-] ?(\d\d?)(?!\d)日?`, "i");
const MONTH_FIRST = /^([a-z]{3,9})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})(?!\d)/i;
const DAY_FIRST = /^(\d\d?)(?:st|nd|rd|th)?[ -]([a-z]{3,9})\.?,?[ -](\d{4})(?!\d)/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/;
const TIME = new RegExp(
  String.raw`^${WEEKDAY}(?:(?:T|,? ?)(午[前後])?(\d\d?)(?::(\d\d)(?::(\d\d(?:\.\d{1,3}0*)?))?|時(?:(\d\d?)分(?:(\d\d?)秒)?)?|(?= ?[ap]m))(?: ?([ap])m)?` +
    String.raw`(?: ?([+-])(\d\d):?(\d\d)| ?(Z|UTC|GMT|JST))?(?: ?\[(.+)\]| ([a-z]+/\S+))?)?$`,
  "i",
);

/** The date that starts at `index`, in a spelling that cannot be arithmetic or that is ISO 8601. */
export function dateLiteralAt(source: string, index: number): string | undefined {
  LITERAL.lastIndex = index;
  return LITERAL.exec(source)?.[0];
}

function namedMonthDate(
  year: string | undefined,
  name: string | undefined,
  day: string | undefined,
): CalendarDate | undefined {
  const month = MONTHS.findIndex((full) => full.startsWith(name?.toLowerCase() ?? "?")) + 1;
  return month ? dateOf(Number(year), month, Number(day)) : undefined;
}

/** The day at the start of `text`, and how many characters it took. */
function readDay(text: string): [date: CalendarDate | undefined, length: number] {
  let match = YEAR_FIRST.exec(text);
  if (match)
    return [dateOf(Number(match[1]), Number(match[3] ?? match[5]), Number(match[4] ?? match[6])), match[0].length];
  match = IN_ERA.exec(text);
  if (match) {
    const [whole, era = "", year = "", month, day] = match;
    return [eraDate(era, year, Number(month), Number(day)), whole.length];
  }
  match = MONTH_FIRST.exec(text);
  if (match) return [namedMonthDate(match[3], match[1], match[2]), match[0].length];
  match = DAY_FIRST.exec(text);
  return match ? [namedMonthDate(match[3], match[2], match[1]), match[0].length] : [undefined, 0];
}

function timeOfDay(hour: number, minute: number, second: number, half: string | undefined): number {
  if (hour > (half ? 12 : 23) || minute > 59 || second >= 60) {
    throw new MathError("invalid_date", "That time does not exist. Write one from 00:00 to 23:59:59.");
  }
  // 12 am is midnight, but 午前12時 is noon: Japanese counts the hours from 0.
  const fromHalf = half === "a" || half === "p" ? hour % 12 : hour;
  const isAfternoon = half === "p" || (half === "午後" && hour < 12);
  return Math.round((((fromHalf + (isAfternoon ? 12 : 0)) * 60 + minute) * 60 + second) * 1000);
}

function withTime(date: CalendarDate, text: string): CalendarDate | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, japaneseHalf, hour, minute, second, fun, byo, half, sign, offsetHour, offsetMinute, ...zones] = match;
  if (hour === undefined) return date;
  const time = timeOfDay(
    Number(hour),
    Number(minute ?? fun ?? 0),
    Number(second ?? byo ?? 0),
    japaneseHalf ?? half?.toLowerCase(),
  );
  const offset = sign && (sign === "-" ? -1 : 1) * timeOfDay(Number(offsetHour), Number(offsetMinute), 0, undefined);
  const timed = typeof offset === "number" ? { ...date, time, offset: offset || 0 } : { ...date, time };
  const [abbreviation, bracketed, spaced] = zones;
  const zone = bracketed ?? spaced;
  const placed = abbreviation ? placeInZone(timed, abbreviation) : timed;
  if (!zone) return placed;
  // Z[Asia/Tokyo] is an instant in UTC, shown in Tokyo.
  return abbreviation ? toZone(placed, zone) : placeInZone(timed, zone);
}

/** Undefined for text that is not shaped like a date, or has the year last. A day that does not exist is still refused. */
export function tryParseDate(text: string): CalendarDate | undefined {
  const normal = text.normalize("NFKC").trim();
  const [date, length] = readDay(normal);
  return date && length < normal.length ? withTime(date, normal.slice(length)) : date;
}

/** 12/25/2027 and 25/12/2027 are clear; 1/2/2027 is not. */
function readYearLast(text: string): CalendarDate | undefined {
  const match = YEAR_LAST.exec(text.trim());
  if (!match) return undefined;
  const [first, second, year] = [Number(match[1]), Number(match[3]), Number(match[4])];
  if (first > 12 || second > 12 || first === second)
    return dateOf(year, Math.min(first, second), Math.max(first, second));
  const choices = [dateOf(year, first, second), dateOf(year, second, first)].map(formatDate).join(" or ");
  throw new MathError("ambiguous_date", `${text} could have the month or the day first. Write ${choices}.`);
}

export function parseDate(text: string): CalendarDate {
  const date = tryParseDate(text) ?? readYearLast(text);
  if (date) return date;
  throw new MathError(
    "invalid_date",
    `"${text.slice(0, 60)}" is not a date. Write 2027-01-02, 2027-01-02T09:00[Asia/Tokyo] or 令和9年1月2日.`,
  );
}

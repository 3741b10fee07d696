// Units that are written as marks or by custom: 5'11", 30°15', 17:45, ft-lb.
import { ZONE_NAME } from "../../dates/parse.ts";
import { CONVENTION, NUMBER_START, type Rule, refused, rule, type Spellings } from "./rule.ts";

const DECIMAL = String.raw`\d{1,20}(?:\.\d{1,20})?`;
const PRIME = "['′’]";
const DOUBLE_PRIME = `(?:["″”]|'')`;
const CLOCK_START = String.raw`(?<![\d.:])`;
/** What shows, near 5pm, that it is a time of day. */
const OTHER_TIME = String.raw`\d ?[aA][mM]\b|\d[pP][mM]\b|\d:\d\d|[-+] ?[\d.]{1,9} ?(?:hrs?|hours?|mins|minutes?)\b`;
const ZONE = String.raw` (?:[A-Z]{1,2}[SD]?T\b|UTC\b|${ZONE_NAME})| ?\[[A-Z]`;

function withUnits(...units: readonly string[]): (match: RegExpExecArray) => string {
  return (match) => units.map((unit, index) => (match[index + 1] ? `${match[index + 1]} ${unit} ` : "")).join("");
}

/** A clock time as the span since midnight. Alone, 5pm stays five picometres. */
function halfDay([, hour, minute, isMorning]: RegExpExecArray): string {
  return `${(Number(hour) % 12) + (isMorning ? 0 : 12)} h ${minute ? `${minute} min ` : ""}`;
}

function rules(): Rule[] {
  return [
    rule(
      `${NUMBER_START}(\\d{1,3})° ?(${DECIMAL})${PRIME}(?: ?(${DECIMAL})${DOUBLE_PRIME})?`,
      withUnits("deg", "arcmin", "arcsec"),
    ),
    rule(`${NUMBER_START}()(${DECIMAL})${DOUBLE_PRIME}`, withUnits("ft", "inch"), CONVENTION),
    rule(
      `${NUMBER_START}(${DECIMAL})${PRIME}(?!\\d{3})(?:[ -]?(${DECIMAL})${DOUBLE_PRIME}|(${DECIMAL}))?`,
      withUnits("ft", "inch", "inch"),
      CONVENTION,
    ),
    refused(
      String.raw`${CLOCK_START}\d\d?(?::\d\d(?: ?[aApP][mM])?| ?[aApP][mM])(?=${ZONE})`,
      () =>
        'A time in a zone needs its day, as clocks change. Write 2027-03-15T09:00[America/New_York] to "Asia/Tokyo".',
    ),
    refused(
      String.raw`(?<=(?:\d ?k?m|mi|miles?) ?[/÷] ?)(\d{1,3}):([0-5]\d)(?![\d:]| ?min)`,
      ([all, large, small]) =>
        `${all} could be minutes and seconds, or hours and minutes. Write ${large} min ${small} s or ${large} h ${small} min.`,
    ),
    rule(
      String.raw`${CLOCK_START}(\d{1,3})h ?([0-5]?\d)(?:m(?: ?([0-5]?\d)s)?\b|(?<=h\d\d)(?![\w.:]| [a-z分]+\b(?<! to)))`,
      withUnits("h", "min", "s"),
      CONVENTION,
    ),
    rule(String.raw`${CLOCK_START}(\d{1,3})m ?([0-5]?\d)s\b`, withUnits("min", "s"), CONVENTION),
    rule(String.raw`${CLOCK_START}(\d\d?):([0-5]\d) ?(?:min\b|(?=/ ?(?:km|mi)))`, "($1 + $2/60) min ", CONVENTION),
    rule(
      String.raw`${CLOCK_START}(1[0-2]|0?\d)(?::([0-5]\d))? ?(?:([aA])[mM]|(?:(?<=:\d\d ?)|(?=[pP][mM].{0,40}(?:${OTHER_TIME}))|(?<=(?:${OTHER_TIME}).{1,40}))[pP][mM])\b`,
      halfDay,
      CONVENTION,
    ),
    rule(
      String.raw`${CLOCK_START}(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:\.\d{1,9})?))?(?![\d:])`,
      withUnits("h", "min", "s"),
      CONVENTION,
    ),
    // In a torque, the pound is a force.
    rule(String.raw`(?:(ft|foot|in|inch)[-·]|(ft) )(?:lb[sf]?|pounds?)\b(?!/s(?:\^2|²))`, " lbf·$1$2", CONVENTION),
    rule(String.raw`(?:lb[sf]?|pound)(?:[-·](ft|feet|in)| (ft))\b(?![/^²])`, " lbf·$1$2", CONVENTION),
    rule("light-(?=year)", "light "),
    rule(String.raw`(sq|cu|fl|ft|in|yd|mi|lbs?|oz|gal|hrs?|min|sec)\.(?![\w.*^])`, "$1 "),
  ];
}

export const MARKS: Spellings = {
  hint: /\d['"′’″”]|(?<!T\d\d|T\d\d:\d\d):|[-· ](?:lb|pound)|(?:lb[sf]?|pound)[-· ]|\d ?[aApP][mM]\b|\d[hm] ?\d|[a-z]\.(?![\w.])|light-/,
  rules,
};

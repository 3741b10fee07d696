// Units that are written as marks or by custom: 5'11", 30°15', 17:45, ft-lb.
import { CONVENTION, NUMBER_START, type Rule, rule } from "./rule.ts";

const DECIMAL = String.raw`\d{1,20}(?:\.\d{1,20})?`;
const PRIME = "['′’]";
const DOUBLE_PRIME = `(?:["″”]|'')`;
const CLOCK_START = String.raw`(?<![\d.:])`;

function withUnits(...units: readonly string[]): (match: RegExpExecArray) => string {
  return (match) => units.map((unit, index) => (match[index + 1] ? `${match[index + 1]} ${unit} ` : "")).join("");
}

/** A clock time as the span since midnight. Alone, 5pm stays five picometres. */
function halfDay([, hour, minute, isMorning]: RegExpExecArray): string {
  return `${(Number(hour) % 12) + (isMorning ? 0 : 12)} h ${minute ? `${minute} min ` : ""}`;
}

export function markRules(): Rule[] {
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
    rule(String.raw`${CLOCK_START}(\d\d?):([0-5]\d) ?(?:min\b|(?=/ ?(?:km|mi)))`, "($1 + $2/60) min ", CONVENTION),
    rule(
      String.raw`${CLOCK_START}(1[0-2]|0?\d)(?::([0-5]\d))? ?(?:([aA])[mM]|(?:(?<=:\d\d ?)|(?=.{0,40}\d ?[aA][mM]\b))[pP][mM])\b`,
      halfDay,
      CONVENTION,
    ),
    rule(
      String.raw`${CLOCK_START}(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:\.\d{1,9})?))?(?![\d:])`,
      withUnits("h", "min", "s"),
      CONVENTION,
    ),
    // In a torque, the pound is a force.
    rule(String.raw`(?<=\d ?|to )(ft|foot|in|inch)-(?:lb[sf]?|pounds?)\b`, " lbf·$1", CONVENTION),
    rule(String.raw`(?<=\d ?|to )(?:lb[sf]?|pound)-(ft|feet|in)\b`, " lbf·$1", CONVENTION),
  ];
}

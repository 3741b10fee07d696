// Years, days and times of day in Japanese, where they are not a whole date.
import { ERA_NAME, westernYear } from "../../dates/eras.ts";
import { CONVENTION, NUMBER_START, type Rule, refused, rule, type Spellings } from "./rule.ts";

const ERA_YEAR = String.raw`(${ERA_NAME}) ?(元|\d\d?)年`;
const CALENDAR_SPAN = "(?:営業)?日|週間?|[ヶヵかカケ]月|年";
const SPAN = `${CALENDAR_SPAN}|時間|分|秒`;

function clock([, half, hour, minute, isHalfPast]: RegExpExecArray): string {
  const hours = Number(hour) + (half === "後" && Number(hour) < 12 ? 12 : 0);
  return `${hours} h ${minute ?? (isHalfPast ? 30 : 0)} min `;
}

function rules(): Rule[] {
  return [
    // As spans, these would give an answer that looks right: 3月5日 is not three months and five days.
    refused(
      String.raw`(?:${ERA_YEAR}|${NUMBER_START}\d{4}年) ?\d\d?月`,
      ([all]) => `${all} is a month and not a day. Add the day, as in ${all}1日.`,
    ),
    refused(
      String.raw`${NUMBER_START}(\d\d?)月 ?(\d\d?)日`,
      ([all, month, day]) => `${all} needs its year, as in 2027年${all}. For a span, write ${month}か月${day}日.`,
    ),
    rule(
      `${ERA_YEAR}度?(?: ?(?:to|in) ?西暦|は西暦何年)?`,
      ([, era = "", year = ""]) => `${westernYear(era, year)} `,
      CONVENTION,
    ),
    // Beside the year of an era, a western one is a plain number too.
    rule(String.raw`(?<=\d{4})年(?= ?[-−] ?(?:${ERA_NAME}))|(?<=(?:${ERA_NAME})[元\d]{1,2}年 ?[-−] ?\d{4})年`, " "),
    rule(String.raw`(?:の|から)(\d{1,9})(${SPAN})後`, " + $1 $2 "),
    rule(String.raw`(?:の|から)(\d{1,9})(${SPAN})前`, " - $1 $2 "),
    rule(String.raw`^(\d{1,9})(${CALENDAR_SPAN})後`, "today + $1 $2 ", CONVENTION),
    rule(String.raw`^(\d{1,9})(${CALENDAR_SPAN})前`, "today - $1 $2 ", CONVENTION),
    rule(String.raw`午([前後])(\d\d?)時(?:(\d\d?)分|(半))?`, clock, CONVENTION),
    rule(String.raw`(?<=\d)時間?半`, " h 30 min "),
    rule(String.raw`(?<=\d)年半`, " year 6 month "),
    rule(String.raw`(?<=\d)分半`, " min 30 s "),
  ];
}

export const JAPANESE_TIMES: Spellings = {
  hint: /[年月時後前半]/,
  rules,
};

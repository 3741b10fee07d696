// Operators and dates in English words.
import {
  AMOUNT,
  CONVENTION,
  NUMBER_START,
  POWER_OF_FRACTION,
  type Rule,
  refused,
  rule,
  SELF_EVIDENT,
  type Spellings,
} from "./rule.ts";

const QUESTION = "[Ww]hat is|[Ww]hat's|[Hh]ow much is|[Cc]alculate|[Cc]ompute|[Ee]valuate|[Cc]onvert";
const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)";

const WORDS = "by|squared|cubed|power|of|basis|ago|from|after|before|until|since|between";

/** These phrases take in a whole clause, so nothing may come before them. */
const FIRST = String.raw`(?<=^\s{0,9}(?:(?:${QUESTION}) )?)`;
const LAST = String.raw`(?=\s{0,9}\??\s{0,9}$)`;
const SPAN = String.raw`(\d{1,9} (?:(?:business |working )?day|week|month|year)s?)`;
const DATE = String.raw`(\d{4}-\d\d-\d\d|today|tomorrow|yesterday)`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const CLOCK = String.raw`,? \d\d?(?::\d\d(?::\d\d)?(?: ?[aApP][mM])?| ?[aApP][mM])\b`;

function rules(): Rule[] {
  return [
    rule(`^(?:${QUESTION}) (?![-+*/^=] )`, "", SELF_EVIDENT),
    rule(String.raw`divided by\b`, " ÷ "),
    rule(String.raw`multiplied by\b`, " × "),
    refused(String.raw`(?<=\d/\d{1,9} )(?:squared|cubed|to the power)`, () => POWER_OF_FRACTION),
    rule(String.raw`(?<=[\w)] )squared\b`, "^2 ", CONVENTION),
    rule(String.raw`(?<=[\w)] )cubed\b`, "^3 ", CONVENTION),
    rule(String.raw`(?:raised )?to the power(?: of)?\b`, "^"),
    rule(String.raw`(?:the )?square root of\b`, "√", CONVENTION),
    rule(String.raw`(?:the )?cube root of\b`, "∛", CONVENTION),
    rule(String.raw`half of\b`, "50% of", CONVENTION),
    rule(String.raw`(?<=\d )out of\b`, "/"),
    rule(
      `${FIRST}(${AMOUNT}) (?:as(?: a)?|is what) (?:%|percent(?:age)?) of (${AMOUNT})${LAST}`,
      "$1 / $2 to percent",
      CONVENTION,
    ),
    rule(String.raw`${NUMBER_START}(${AMOUNT}) basis points?\b`, "$1e-2% ", CONVENTION),
    rule(String.raw`${FIRST}${SPAN} ago\b`, "today - $1", CONVENTION),
    rule(String.raw`${FIRST}${SPAN} (?:from|after)\b`, "$1 +", CONVENTION),
    rule(String.raw`${FIRST}${SPAN} before\b`, "-$1 +", CONVENTION),
    rule(`days until ${DATE}`, "days_between(today, $1)"),
    rule(`days since ${DATE}`, "days_between($1, today)"),
    rule(`days (?:between|from) ${DATE} (?:and|to) ${DATE}`, "days_between($1, $2)"),
    rule(
      String.raw`(?:${MONTH}\.? ${DAY},?|${NUMBER_START}${DAY} ${MONTH}\.?,?) \d{4}(?![\d.])(?:${CLOCK})?`,
      ([all]) => `date("${all}")`,
    ),
  ];
}

export const ENGLISH: Spellings = {
  hint: new RegExp(String.raw`^(?:${QUESTION}) | (?:${WORDS})\b|${MONTH}\b`),
  rules,
};

// What surrounds a calculation in Python and JavaScript.
import { type Rule, rule, SELF_EVIDENT, type Spellings } from "./rule.ts";

const STATEMENT_START = String.raw`(?<=(?:^|[;\n]) {0,20})`;
const NAME = String.raw`[A-Za-z_]\w{0,63}`;
const NAMES = `${NAME}(?:, ?${NAME}){0,20}`;

function rules(): Rule[] {
  return [
    rule(String.raw`${STATEMENT_START}(?:from [\w.]{1,64} )?import [\w., *]+`, ";", SELF_EVIDENT),
    rule(`${STATEMENT_START}return `, "", SELF_EVIDENT),
    rule(String.raw`/\*[^*\n]{0,200}\*/`, " ", SELF_EVIDENT),
    rule(String.raw`(?<=\()\.\.\.(?=[[A-Za-z])`, ""),
    rule(String.raw`${STATEMENT_START}def (${NAME})\((${NAMES})\):\s{0,20}return `, "$1($2) = "),
    rule(`${STATEMENT_START}(${NAME}) ?= ?lambda (${NAMES}):`, "$1($2) = "),
    rule(String.raw`${STATEMENT_START}(?:const |let )?(${NAME}) ?= ?\(?(${NAMES})\)? ?=>`, "$1($2) = "),
    // No part of a name starts with a digit.
    rule(String.raw`([Tt]\.(?:INV|inv|DIST|dist))\.2[Tt]`, "$1_2t"),
  ];
}

export const CODE: Spellings = {
  hint: /import |return |lambda |def |\/\*|\(\.\.\.|=>|\.2[Tt]/,
  rules,
};

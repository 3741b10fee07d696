import { MathError } from "../../errors.ts";
import { signature } from "../../functions/builtin.ts";
import { closest } from "../../functions/closest.ts";
import { constantNames } from "../../functions/constants.ts";
import { builtinNames } from "../../functions/registry.ts";
import { isUnitName, unitNames } from "../../units/lookup.ts";
import { currencyAdvice } from "../read/currency.ts";
import type { Token } from "../read/tokens.ts";
import { KEYWORDS } from "./keywords.ts";
import type { Parser } from "./parser.ts";

const NOT_REAL = "Numbers are real here: there is no imaginary unit.";
const NO_INFINITY = "Infinity can only be an end of the range in integrate() or solve().";

const NO_LIMITS = "There are no limits here. Work the formula out close to the point, as in x = 1e-30; sin(x)/x.";

const ADVICE: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ans: "There is no earlier result yet.",
    i: NOT_REAL,
    j: NOT_REAL,
    inf: NO_INFINITY,
    infinity: NO_INFINITY,
    lim: NO_LIMITS,
    lim_: NO_LIMITS,
    limit: NO_LIMITS,
    c: "For the speed of light, write speed_of_light; or give it a value first: c = 3; ….",
  }),
);

const NO_ALGEBRA = 'Results are numbers, never formulas: see help("solve") and help("derivative").';
const ALGEBRA = ["expand", "simplify", "taylor", "series"];

function advise(parser: Parser, token: Token, isCalled: boolean): string {
  const name = token.text;
  if (name === "M" && parser.tokens[parser.tokens.indexOf(token) - 1]?.kind === "number")
    return "Write million, or molar.";
  const [builtin] = parser.builtins(name) ?? [];
  if (builtin) return `It is a function: write ${signature(builtin)}.`;
  if (parser.functions.has(name)) return `It is a function: write ${name}(…).`;
  if (isCalled && ALGEBRA.includes(token.key)) return NO_ALGEBRA;
  const [, stem = "", digits] = /^(\D+)(\d+)$/.exec(name) ?? [];
  if (digits && !isCalled && parser.builtins(stem)) return `Write ${stem}(${digits}).`;
  if (/^[A-Z]{2,}$/.test(name) && !isCalled && !isUnitName(name.toLowerCase()))
    return `If it is text, write "${name}".`;
  const letters = [...name];
  if (letters.length <= 4 && letters.every((letter) => parser.isVariable(letter))) return `Write ${letters.join("*")}.`;

  const own = [...parser.variables, ...parser.bound, ...parser.functions.keys()];
  const extra = parser.options.builtins?.map((declared) => declared.name) ?? [];
  const guess =
    name.length < 2
      ? own.find((other) => other.toLowerCase() === token.key)
      : closest(name, [...own, ...extra, ...(isCalled ? builtinNames() : [...constantNames(), ...unitNames()])]);
  if (guess) return `Did you mean ${guess}?`;
  if (isCalled) return "help() lists the functions.";
  const isEquation = parser.tokens.some(
    ({ key }, index) => key.startsWith("=") && index > 1 && index < parser.tokens.length - 2,
  );
  if (isEquation && name.length === 1) return `To find it, write solve(equation, ${name}).`;
  return name.length <= 2 ? `Give it a value first: ${name} = 3; ….` : "Write only the expression, without words.";
}

export function unknownName(parser: Parser, token: Token): MathError {
  const place = { start: token.start, end: token.end };
  const name = parser.written(token);
  if (KEYWORDS.has(token.key)) return new MathError("syntax_error", `A number is missing before ${name}.`, place);
  const isCalled = parser.tokens[parser.tokens.indexOf(token) + 1]?.key === "(";
  const advice = ADVICE.get(token.key) ?? currencyAdvice(token.text) ?? advise(parser, token, isCalled);
  return new MathError(
    "unknown_name",
    `${name} ${isCalled ? "is not a known function" : "has no value"}. ${advice}`,
    place,
  );
}

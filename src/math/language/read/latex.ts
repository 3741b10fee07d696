// LaTeX that is only a spelling. The parser takes the commands that have arguments: \frac, \sqrt, \binom, \sum, \int.
import { type Rule, rule } from "./rule.ts";

const COMMANDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    times: "×",
    cdot: "*",
    ast: "*",
    div: "/",
    le: "<=",
    leq: "<=",
    ge: ">=",
    geq: ">=",
    ne: "!=",
    neq: "!=",
    lt: "<",
    gt: ">",
    lfloor: "⌊",
    rfloor: "⌋",
    lceil: "⌈",
    rceil: "⌉",
    vert: "|",
    lvert: "|",
    rvert: "|",
    infty: " inf ",
    bmod: " mod ",
    degree: "°",
    Omega: "Ω",
    dfrac: "\\frac",
    tfrac: "\\frac",
    cfrac: "\\frac",
    dbinom: "\\binom",
  }),
);

const STRUCTURES = ["frac", "sqrt", "binom", "sum", "prod", "int"];
const LAYOUT = "left|right|[bB]igg?[lr]?|displaystyle|limits|q?quad|boxed";

export function latexRules(): Rule[] {
  return [
    rule(String.raw`^\s*\$\$?(?=[^$]*[^$\s][^$]*\$\$?\s*$)(?![^$]*[-+*/×]\s*\$)`, " "),
    rule(String.raw`\$\$?\s*$(?<=^\s*\$[^]+)`, " "),
    rule(String.raw`(?<=\d)(?:\{,\}|\\,)(?=\d{3}(?!\d))`, ""),
    rule(String.raw`\\(?:[,;:! ()[\]]|(?:${LAYOUT})(?![a-zA-Z]))`, " "),
    rule(String.raw`\\(?=[$%{}])`, ""),
    rule(String.raw`\^(?:\\circ|\{\\circ\}) ?(?:\\(?:text|mathrm)\{ ?([CF])\}|([CF])\b)?`, "°$1$2 "),
    rule(String.raw`\\(?:text|textrm|mathrm|operatorname)\{([^{}\\]{0,80})\}`, " $1"),
    rule(String.raw`\\pmod ?(?:\{([^{}\\]{1,80})\}|(\w+))`, " (mod $1$2)"),
    rule(String.raw`\\[dt]?frac ?(\d)(\d)`, "\\frac{$1}{$2}"),
    rule(String.raw`\\([a-zA-Z]+)(_?)`, ([all, name = "", subscript]) => {
      if (STRUCTURES.includes(name)) return `${all} `;
      return COMMANDS.get(name) ?? ` ${name}${subscript || " "}`;
    }),
    rule("[Σ∑](?=_)", "\\sum"),
    rule("∏(?=_)", "\\prod"),
    rule("∫(?=_)", "\\int"),
  ];
}

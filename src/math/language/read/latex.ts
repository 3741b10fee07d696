// LaTeX that is only a spelling. The parser takes the commands that have arguments: \frac, \sqrt, \binom, \sum, \int.
import { type Rule, rule, type Spellings } from "./rule.ts";

const COMMANDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    times: "×",
    cdot: "*",
    ast: "*",
    div: "÷",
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
    pm: "±",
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
/** Near enough to the end of a matrix. The bound keeps a long text from being searched again at each &. */
const IN_MATRIX = String.raw`(?=[^]{0,1000}?\\end\{)`;

function rules(): Rule[] {
  return [
    rule(String.raw`^\s*\$\$?(?=[^$]*[^$\s][^$]*\$\$?\s*$)(?![^$]*[-+*/×]\s*\$)`, " "),
    rule(String.raw`\$\$?\s*$(?<=^\s*\$[^]+)`, " "),
    rule(String.raw`(?<=\d)(?:\{,\}|\\,)(?=\d{3}(?!\d))`, ""),
    rule(String.raw`\\begin\{([pbv])matrix\}`, ([, kind]) => (kind === "v" ? " det([[" : "([[")),
    rule(String.raw`(?:\\\\\s{0,9})?\\end\{[pbv]matrix\}`, "]])"),
    rule(`&${IN_MATRIX}`, ", "),
    rule(String.raw`\\\\${IN_MATRIX}`, "], ["),
    rule(String.raw`\\(?:[,;:! ()[\]]|(?:${LAYOUT})(?![a-zA-Z]))`, " "),
    rule(String.raw`\\(?=[$%])`, ""),
    rule(String.raw`\\\{`, "("),
    rule(String.raw`\\\}`, ")"),
    rule(String.raw`(?:\{\})?_\{?(\d{1,9})\}?(?:\\mathrm\{([CP])\}|([CP]))_(?:\{(\d{1,9})\}|(\d))`, " $2$3($1, $4$5)"),
    rule(String.raw`\\mu ?(?:\\(?:text|mathrm)\{(\w{1,3})\}|([a-zA-Z]{1,3})\b)`, " µ$1$2"),
    rule(String.raw`\\(?:text|mathrm)\{([kmM]?) ?\\Omega\}`, " $1Ω"),
    rule(String.raw`\\frac\{(d[a-z])\}\{([^{}\\]{1,80})\}(?<=\\int[^]{0,200})`, "1/($2) $1 "),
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

export const LATEX: Spellings = {
  hint: /\\|\$\s*$|\{,\}|[Σ∑∏∫]_|[CP]_/,
  rules,
};

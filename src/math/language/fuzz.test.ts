import fc from "fast-check";
import { expect, test } from "vitest";
import { calculate, scan } from "../calculate.ts";
import { MathError } from "../errors.ts";
import { AREAS } from "../functions/areas.ts";
import { parse } from "./parse/program.ts";
import { plainForm } from "./plain-form.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 4), numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };

const OPERANDS = `0 1 2 3 7 10 0.5 100 1,200 1e3 0xF pi e x y true "a" 2027-01-02 today 3万 ½ 5% $4 9:30 [1,2] [] [[1,2],[3,4]] 1e400 sin(1)`;
const UNITS = "m km in s h kg degC ° days 坪 min dB dBm 時間 pm";
const INFIXES = String.raw`+ - * / // ^ % mod of < == and | & xor << .. × ÷ x , ; = \times の in || 割る`;
const OTHERS = String.raw`( ) ( ) [ ] { } | ! ² √ ' " . to hex per for if not off \frac \sqrt \sum_ \int_ dx log_ f(x) 円 割 inf C k # ? : else += squared ago from ₂ 令和9年 3月 Jan base \begin{pmatrix} \end{pmatrix} \\ は何 ‰`;

const oneOf = (words: string) => fc.constantFrom(...words.split(" "));
const functionName = fc.constantFrom(...AREAS.flatMap(({ builtins }) => builtins.map(({ name }) => name)));
const gap = fc.constantFrom("", " ", " ");
const spaced = (...parts: fc.Arbitrary<string>[]) =>
  fc.tuple(...parts.flatMap((part) => [part, gap])).map((all) => all.join("").trim());

const soup = fc
  .array(fc.oneof(oneOf(OPERANDS), oneOf(UNITS), oneOf(INFIXES), oneOf(OTHERS), functionName, gap, gap), {
    maxLength: 14,
  })
  .map((parts) => parts.join(""));

const { expression } = fc.letrec<{ expression: string }>((tie) => ({
  expression: fc.oneof(
    { maxDepth: 3 },
    oneOf(OPERANDS),
    spaced(tie("expression"), oneOf(INFIXES), tie("expression")),
    spaced(tie("expression"), oneOf(INFIXES), tie("expression")),
    spaced(tie("expression"), oneOf(`${UNITS} ! % ² x pi`)),
    spaced(oneOf("- √ not ~"), tie("expression")),
    tie("expression").map((inside) => `(${inside})`),
    fc
      .tuple(functionName, fc.array(tie("expression"), { maxLength: 4 }))
      .map(([name, args]) => `${name}(${args.join(", ")})`),
  ),
}));

/** What is shown, or undefined for a refusal. Any other exception fails the test. */
function outcome(source: string) {
  try {
    scan(source);
    return calculate(source, { timeLimitMs: 30, now: 0 }).shown;
  } catch (error) {
    if (!(error instanceof MathError)) throw error;
    expect(error.message.length).toBeLessThan(1500);
    expect(error.message).not.toMatch(/undefined|\[object|NaN/);
    return error.code === "time_limit" ? "slow" : undefined;
  }
}

test("any text gets an answer or a MathError", () => {
  const text = fc.oneof(soup, soup, fc.string({ unit: "binary" }), fc.string());
  fc.assert(
    fc.property(text, (source) => void outcome(source)),
    RUNS,
  );
});

test("the plain form of an expression means what the expression does", () => {
  fc.assert(
    fc.property(fc.oneof(expression, expression, soup), (body) => {
      const source = `x = 3; y = [4, 5]; ${body}`;
      const first = outcome(source);
      if (first === undefined || first === "slow") return;
      const plain = plainForm(parse(source));
      expect([first, "slow"], plain).toContain(outcome(plain));
    }),
    RUNS,
  );
});

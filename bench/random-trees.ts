// Random expressions against MPFR. For a long run: npx tsx bench/random-trees.ts 1000000 [SEED]
import { judgeRandomTrees, type Verdict } from "../test/support/judge-trees.ts";
import { printTable } from "./support/table.ts";

const [count = 20_000, seed = 2] = process.argv.slice(2).map(Number);

const MEANINGS: Record<Verdict, string> = {
  right: "Every printed digit is MPFR's",
  "rightly refused": "Refused, and it has no value",
  refused: "Refused, though MPFR gives a value",
  "beyond the oracle": "MPFR's rounding errors or range hide the truth",
  wrong: "A wrong digit, or a value where there is none",
};

const counts = new Map<string, number>();
let done = 0;
for (const { expression, digits, verdict } of judgeRandomTrees(count, seed)) {
  counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  if (verdict === "wrong" || verdict === "refused") console.error(`${verdict} at ${digits} digits: ${expression}`);
  if (++done % 25_000 === 0) console.error(done, JSON.stringify(Object.fromEntries(counts)));
}
printTable(
  `${count.toLocaleString("en")} random expressions at 5 to 60 digits, against MPFR`,
  ["Verdict", "Count", "Meaning"],
  Object.entries(MEANINGS).map(([verdict, meaning]) => [verdict, counts.get(verdict) ?? 0, meaning]),
);
if (counts.has("wrong")) process.exitCode = 1;

import { seededRandom } from "./measure.ts";

export interface Question {
  /** In the syntax that sangi and mathjs share. */
  readonly expression: string;
  /** What doubles give: near enough to show that an answer is the answer to this question. */
  readonly roughly: number;
}

/** Money, fractions and elementary functions in equal parts, with operands so varied that no cache can help. */
export function everydayQuestions(count: number, seed: number): Question[] {
  const random = seededRandom(seed);
  const whole = (below: number): number => 1 + Math.floor(random() * below);
  const decimal = (below: number, places: number): number => whole(below * 10 ** places) / 10 ** places;
  const kinds: ((a: number, b: number, m: number, n: number) => [string, number])[] = [
    (a, b, m) => [`${a} * ${m} + ${b}`, a * m + b],
    (a, b) => [`(${a} + ${b}) * 1.0825`, (a + b) * 1.0825],
    (a, _b, m, n) => [`${a} * (1 + ${m}/10000)^${n}`, a * (1 + m / 10_000) ** n],
    (_a, _b, m, n) => [`${m}/${n} + ${n + 7}/${m + 3}`, m / n + (n + 7) / (m + 3)],
    (a, b, m) => [`${a} / ${b} / ${m}`, a / b / m],
    (_a, _b, m, n) => [`(${m}/97 + 1/${n}) / (${n}/${m + 11})`, (m / 97 + 1 / n) / (n / (m + 11))],
    (a, b) => [`sqrt(${a}^2 + ${b}^2)`, Math.hypot(a, b)],
    (a, _b, m) => [`${m} * (2 + sin(${a}))`, m * (2 + Math.sin(a))],
    (a, b) => [`exp(${b}/1000) + log10(${a} + 1)`, Math.exp(b / 1000) + Math.log10(a + 1)],
  ];
  return Array.from({ length: count }, (_, index) => {
    const make = kinds[index % kinds.length] as (typeof kinds)[number];
    const [expression, roughly] = make(decimal(10_000, 2), decimal(1000, 2), whole(999), whole(60));
    return { expression, roughly };
  });
}

export function checkAnswer({ expression, roughly }: Question, answer: unknown): void {
  if (!(Math.abs(Number(answer) / roughly - 1) < 1e-9))
    throw new Error(`${expression} gave ${answer}, not about ${roughly}.`);
}

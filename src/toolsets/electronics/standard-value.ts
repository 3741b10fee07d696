import * as z from "zod";
import { abs, add, compare, decimal, type Real, subtract, toNumber } from "../../math/number/index.ts";
import { numeral } from "../../tool/numeral.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { eSeries } from "./arguments.ts";
import { parallel, searchPair } from "./picks/pair.ts";
import { errorPercent, report, verdict, warningOf } from "./report.ts";
import { neighbours, SERIES_TOLERANCE, type Series } from "./values/e-series.ts";
import { comparedWith, engineering, published } from "./values/notation.ts";
import { PART_UNITS, type PartKind, readPart } from "./values/part-value.ts";

const input = { value: numeral('Ohms, or with a unit: "33nF", "47uH"'), series: eSeries };

const pairShape = z.object({
  connection: z.enum(["series", "parallel"]),
  parts: z.array(z.number()),
  value: z.number(),
  error_percent: z.number(),
});

const output = z.object({
  unit: z.string(),
  below: z.number(),
  nearest: z.number(),
  above: z.number(),
  error_percent: z.number(),
  pair: pairShape.nullable(),
  ...verdict,
});

type PairReport = z.input<typeof pairShape>;

function isCloser(value: Real, other: Real, goal: Real): boolean {
  return compare(abs(subtract(value, goal)), abs(subtract(other, goal))) < 0;
}

/** Null where no pair beats the single part. */
function bestPair(series: Series, kind: PartKind, goal: Real, single: Real): PairReport | null {
  const pair = searchPair(series, toNumber(goal))?.parts;
  if (!pair) return null;
  const value = (pair.adds ? add : parallel)(decimal(pair.larger), decimal(pair.smaller));
  if (!isCloser(value, single, goal)) return null;
  return {
    // Capacitors add in parallel.
    connection: pair.adds === (kind !== "capacitor") ? "series" : "parallel",
    parts: [pair.larger, pair.smaller],
    value: published(value),
    error_percent: errorPercent(value, goal),
  };
}

function findStandard(text: string, series: Series): z.input<typeof output> {
  const { kind, value } = readPart(text);
  const unit = PART_UNITS[kind];
  const show = (part: Real | number): string => engineering(part, unit);
  const { below, above } = neighbours(series, value);
  const nearest = isCloser(below, above, value) ? below : above;
  const error = errorPercent(nearest, value);
  const pair = bestPair(series, kind, value, nearest);
  const single = `The nearest ${series} value is ${show(nearest)}, ${comparedWith(error, show(value))}, which lies between ${show(below)} and ${show(above)}`;
  const two = pair && `; ${pair.parts.map(show).join(" and ")} in ${pair.connection} give ${show(pair.value)}`;
  return {
    unit,
    below: published(below),
    nearest: published(nearest),
    above: published(above),
    error_percent: error,
    pair,
    summary: error === 0 ? `${show(value)} is an ${series} value.` : `${single}${two ?? ""}.`,
    warning: warningOf([
      pair !== null &&
        Math.abs(error) < SERIES_TOLERANCE[series] / 2 &&
        `${series} parts are usually good to ${SERIES_TOLERANCE[series]}%, so the pair gains little unless its parts are tighter or measured.`,
      kind !== "resistor" &&
        SERIES_TOLERANCE[series] < 5 &&
        `Few ${kind}s are made in ${series}: most come in E6 or E12.`,
    ]),
  };
}

export const standardValue = defineTool({
  name: "standard_value",
  title: "Nearest standard value",
  description:
    "The standard (E series) resistor, capacitor or inductor values around a value, and the best series or parallel pair. Does not know what shops stock.",
  input,
  output,
  annotations: READS_LOCALLY,
  example: { value: 3141 },
  run: ({ value, series }) => report(() => findStandard(value, series)),
});

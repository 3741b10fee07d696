import { decimal, type Real, round, toNumber } from "../../../math/number/index.ts";

const PREFIXES = new Map(["p", "n", "µ", "m", "", "k", "M", "G", "T"].map((prefix, index) => [3 * index - 12, prefix]));

/** Nobody asks a shop for millifarads, or speaks of millihertz and kiloseconds. */
const USUAL_EXPONENTS: Readonly<Record<string, readonly number[]>> = {
  F: [-12, -9, -6, 0],
  Hz: [0, 3, 6, 9, 12],
  s: [-12, -9, -6, -3, 0],
};

function toDigits(value: Real, digits: number): number {
  const exponent = Number(toNumber(value).toExponential().split("e")[1]);
  return toNumber(round(value, digits - 1 - exponent));
}

/** A number for a result. A double holds 15 digits, so every digit of its JSON is right. */
export function published(value: Real): number {
  return toDigits(value, 15);
}

/** For sentences. It rounds the decimal and not the double, so that 1.0005 goes up as it would on paper. */
function rounded(value: Real | number, digits: number): number {
  return toDigits(decimal(typeof value === "number" ? value : toNumber(value)), digits);
}

/** "4.7 kΩ", "13.87 Hz", "4700 µF": four significant digits, and the largest usual prefix that leaves a whole part. */
export function engineering(value: Real | number, unit: string): string {
  const [mantissa, exponent] = rounded(value, 4).toExponential().split("e");
  const usual = USUAL_EXPONENTS[unit] ?? [...PREFIXES.keys()];
  const chosen = usual.findLast((candidate) => candidate <= Number(exponent)) ?? usual[0] ?? 0;
  return `${Number(`${mantissa}e${Number(exponent) - chosen}`)} ${PREFIXES.get(chosen)}${unit}`;
}

/** Four significant digits and no prefix, for percentages, decibels and degrees. */
export function plain(value: Real | number): string {
  return String(rounded(value, 4));
}

/** "0.53% below the 1 kHz asked for" */
export function comparedWith(errorPercent: number, goal: string): string {
  if (errorPercent === 0) return `exactly the ${goal} asked for`;
  return `${rounded(Math.abs(errorPercent), 2)}% ${errorPercent < 0 ? "below" : "above"} the ${goal} asked for`;
}

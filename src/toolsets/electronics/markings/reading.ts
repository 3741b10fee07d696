import { mantissas } from "../values/e-series.ts";
import { engineering } from "../values/notation.ts";
import { PART_UNITS, type PartKind } from "../values/part-value.ts";

/** What a marking can say about a part. */
export interface Part {
  readonly kind: PartKind;
  /** In ohms, farads or henries. */
  readonly value: number;
  readonly tolerance_percent: number | null;
  readonly tempco_ppm?: number | undefined;
  readonly voltage_v?: number | undefined;
}

/** One thing that a marking may mean. */
export interface Reading extends Part {
  /** The code that it was read in: "4 colour bands", "EIA-96". */
  readonly scheme: string;
  /** What the user should know about it. */
  readonly note?: string | undefined;
}

/** A value as `digits` × 10^`exponent`, the way that codes write it. */
export interface Figures {
  readonly digits: string;
  readonly exponent: number;
}

/** Through the decimal, so that 82 and 5 give exactly 8,200,000. */
export function timesTenTo(digits: string | number, exponent: number): number {
  return Number(`${digits}e${exponent}`);
}

/** Undefined where the value needs more than `count` digits. */
export function figuresOf(value: number, count: number, unitExponent = 0): Figures | undefined {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  return digits.length > count
    ? undefined
    : { digits: digits.padEnd(count, "0"), exponent: Number(exponent) - count + 1 - unitExponent };
}

export function isStandard(value: number): boolean {
  return [...mantissas("E24"), ...mantissas("E192")].includes(Number(figuresOf(value, 3)?.digits));
}

/** "a resistor of 4.7 kΩ ±5%" */
export function describePart({ kind, value, tolerance_percent, tempco_ppm, voltage_v }: Part): string {
  const extras = [
    tolerance_percent && ` ±${tolerance_percent}%`,
    tempco_ppm && `, ${tempco_ppm} ppm/K`,
    voltage_v && `, ${voltage_v} V`,
  ];
  return `${kind === "inductor" ? "an" : "a"} ${kind} of ${engineering(value, PART_UNITS[kind])}${extras.filter(Boolean).join("")}`;
}

import type { Real } from "../../../math/number/index.ts";
import { sameDimension } from "../../../math/units/dimension.ts";
import { knownUnit } from "../../../math/units/lookup.ts";
import { abridge } from "../../../tool/abridge.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { CAPACITANCE, INDUCTANCE, type Measurand, RESISTANCE, readValue } from "./measurands.ts";
import { splitTyped, unitNamed } from "./typed-value.ts";

export const PART_KINDS = ["resistor", "capacitor", "inductor"] as const;

export type PartKind = (typeof PART_KINDS)[number];

export const PART_UNITS: Readonly<Record<PartKind, string>> = { resistor: "Ω", capacitor: "F", inductor: "H" };

/** `value` names no unit, so a bare number is in ohms, farads or henries. */
const MEASURANDS: Readonly<Record<PartKind, Measurand>> = {
  resistor: { ...RESISTANCE, advice: "a value such as 4k7, 10nF or 47uH" },
  capacitor: { ...CAPACITANCE, bare: "F", range: [1e-14, 0.9] },
  inductor: { ...INDUCTANCE, range: [1e-11, 100] },
};

/** By its unit; with none, no resistor is counted in pico, nano or micro. */
function kindOf(text: string): PartKind {
  const suffix = splitTyped(text)?.suffix ?? "";
  const dimension = unitNamed(suffix)?.dimension;
  const byUnit = PART_KINDS.find(
    (kind) => dimension && sameDimension(dimension, knownUnit(PART_UNITS[kind]).dimension),
  );
  if (byUnit) return byUnit;
  if (/^[pnuμm]h$/i.test(suffix)) return "inductor";
  return /^(?:[pnuμ]f?|mf|ピコ|ナノ|マイクロ)$/i.test(suffix) ? "capacitor" : "resistor";
}

/** Reads the `value` argument, which may be of any kind of part. */
export function readPart(text: string, kind: PartKind = kindOf(text)): { kind: PartKind; value: Real } {
  const value = readValue(text, MEASURANDS[kind]);
  if (typeof value === "string") throw new ToolError("invalid_arguments", `value ("${abridge(text)}"): ${value}.`);
  return { kind, value };
}

import * as z from "zod";
import type { Real } from "../../math/number/index.ts";
import { numeral } from "../../tool/numeral.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { SERIES_NAMES } from "./values/e-series.ts";
import { type Measurand, PERCENT, readValue } from "./values/measurands.ts";

/** An argument that may be typed as engineers do. The tool receives it exactly, in the measurand's unit. */
export function typed(measurand: Measurand, description?: string): z.ZodType<Real, string> {
  return numeral(description).transform((text, context) => {
    const value = readValue(text, measurand);
    if (typeof value !== "string") return value;
    context.addIssue(value);
    return z.NEVER;
  });
}

export function tolerance(description?: string): z.ZodOptional<z.ZodType<Real, string>> {
  return typed({ ...PERCENT, mayBeZero: true }, description).optional();
}

export const eSeries = z.enum(SERIES_NAMES).default("E24");

export function tooFew(choices: string): ToolError {
  return new ToolError("too_few_arguments", `Too few values. Give ${choices}.`);
}

export function conflict(advice: string): ToolError {
  return new ToolError("conflicting_arguments", advice);
}

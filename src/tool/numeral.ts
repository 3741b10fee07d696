import * as z from "zod";

/**
 * An argument that clients see as a number and the tool receives as text, so that no digit passes through a double
 * and spellings such as `4k7` arrive as typed.
 */
export function numeral(description?: string): z.ZodString {
  return z.string({ error: "must be a number" }).meta({ type: "number", ...(description && { description }) });
}

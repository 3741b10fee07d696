import * as z from "zod";
import { MAX_DIGITS } from "../../math/number/index.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { accessFor, answer, evaluateAndRecord } from "./evaluate.ts";

export const calculate = defineTool({
  name: "calculate",
  title: "Calculate",
  description:
    "Evaluates any calculation; every printed digit is correct. Real numbers only, no symbolic algebra. Examples: " +
    "80 - 15%; x = 3; 2x^2; ln(2), log10(2); sin(30°); 3万5000 * 1.1; round(2.675, 2); stdev([1,2,4]); " +
    "5 ft 11 in to cm; 30 坪 to m^2; 2027-12-25 - today; 2027-01-31 + 1 month; " +
    'workdays(2027-04-26, 2027-05-07, "JP"); 2027-03-15T09:00[America/New_York] to "Asia/Tokyo"; ' +
    "pmt(0.03/12, 360, 250000); normcdf(1.96); det([[1,2],[3,4]]); factor(360); 255 to hex; sum(1/k, k, 1, 100); " +
    'solve(x^2 = 2, x); integrate(x^2, x, 0, 1); derivative(x^3, x, 2). ans is the last result. help() lists every function, help("pmt") explains one.',
  input: {
    expression: z.string(),
    digits: z.int().min(1).max(MAX_DIGITS).optional().describe("Significant digits, default 15"),
  },
  output: answer,
  annotations: READS_LOCALLY,
  example: { expression: "(15 + 25) × 3 - sqrt(144)" },
  notebook: ({ expression }) => accessFor(expression),
  run: ({ expression, digits }, context) => evaluateAndRecord(expression, digits, context),
});

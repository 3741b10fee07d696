import * as z from "zod";
import { numeral } from "../../tool/numeral.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { conflict, tooFew, typed } from "./arguments.ts";
import { decode } from "./markings/decode.ts";
import { encode } from "./markings/encode.ts";
import { report, verdict } from "./report.ts";
import { PERCENT } from "./values/measurands.ts";
import { PART_KINDS } from "./values/part-value.ts";

const reading = {
  kind: z.enum(PART_KINDS),
  value: z.number(),
  unit: z.string(),
  tolerance_percent: z.number().nullable(),
  tempco_ppm: z.number().optional(),
  voltage_v: z.number().optional(),
  scheme: z.string().optional(),
};

export const componentCode = defineTool({
  name: "component_code",
  title: "Colour bands and printed codes",
  description:
    "Reads a part's colour bands (English or Japanese) or its SMD, EIA-96 or capacitor code; or give value to write them. Not for part numbers.",
  input: {
    code: z.string().max(200).optional().describe('"yellow violet red gold", "472", "104K"'),
    value: numeral('Ohms, or with a unit: "100nF"').optional(),
    kind: z.enum(PART_KINDS).optional(),
    tolerance_percent: typed(PERCENT).optional(),
    tempco_ppm: z.number().optional(),
  },
  output: z.object({
    ...reading,
    other_readings: z.array(z.object(reading)).optional(),
    bands: z.string().optional(),
    bands_ja: z.string().optional(),
    other_bands: z.string().optional(),
    code_3_digit: z.string().optional(),
    code_4_digit: z.string().optional(),
    eia_96: z.string().optional(),
    ...verdict,
  }),
  annotations: READS_LOCALLY,
  example: { code: "yellow violet red gold" },
  run: ({ code, value, kind, tolerance_percent, tempco_ppm }) =>
    report(() => {
      if (value !== undefined && code === undefined) return encode(value, kind, tolerance_percent, tempco_ppm);
      if (code === undefined) throw tooFew("code to read a marking, or value to write one");
      if (value !== undefined || tolerance_percent || tempco_ppm !== undefined) {
        throw conflict(
          "code already holds the value and tolerance. Give code alone to read it, or value to write one.",
        );
      }
      return decode(code, kind);
    }),
});

import * as z from "zod";
import { decimal, divide, integer, multiply, ONE, power, type Real } from "../../math/number/index.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { conflict, tooFew, typed } from "./arguments.ts";
import { inUnitsOf, isAbove, isBelow, report, verdict, warningOf } from "./report.ts";
import { CURRENT, LENGTH, type Measurand } from "./values/measurands.ts";
import { engineering, plain, published } from "./values/notation.ts";

const COPPER: Measurand = {
  unit: "m",
  bare: "µm",
  suffixes: new Map(["oz", "オンス"].map((ounce) => [ounce, "35e-6"])),
  range: [1e-6, 1e-2],
  advice: "a thickness such as 35 or 1 oz",
};

const RISE: Measurand = {
  unit: "K",
  suffixes: new Map([
    ["c", "1"],
    ["度", "1"],
  ]),
  range: [1e-3, 1e3],
  advice: "a rise in temperature such as 10",
};

const input = {
  current_a: typed(CURRENT).optional(),
  width_mm: typed(LENGTH).optional(),
  copper_um: typed(COPPER, "Default 35 (1 oz)").optional(),
  rise_c: typed(RISE, "Default 10").optional(),
  layer: z.enum(["outer", "inner"]).default("outer"),
  length_mm: typed(LENGTH, "For resistance and drop").optional(),
};

const output = z.object({
  width_mm: z.number(),
  width_mil: z.number(),
  current_a: z.number(),
  rise_c: z.number(),
  resistance_ohm: z.number().optional(),
  drop_v: z.number().optional(),
  power_w: z.number().optional(),
  ...verdict,
});

type Input = z.output<z.ZodObject<typeof input>>;

interface Trace {
  readonly width: Real;
  readonly current: Real;
  readonly rise: Real;
}

// IPC-2221: I = k × rise^0.44 × area^0.725, with the area in square mils.
const LAYERS = { outer: { k: decimal("0.048"), mostAmps: 35 }, inner: { k: decimal("0.024"), mostAmps: 17.5 } };
const RISE_POWER = decimal("0.44");
const AREA_POWER = decimal("0.725");
const MIL = 25.4e-6;
const SQUARE_MIL = multiply(decimal(MIL), decimal(MIL));
/** In ohm metres, at 20 °C. */
const RESISTIVITY = decimal("1.72e-8");

function solve({ current_a, width_mm, rise_c, layer }: Input, copper: Real): Trace {
  const { k } = LAYERS[layer];
  const rise = rise_c ?? integer(10);
  if (!width_mm) {
    if (!current_a) throw tooFew("current_a to find the width, width_mm to find the current, or both to find the rise");
    const area = power(divide(current_a, multiply(k, power(rise, RISE_POWER))), divide(ONE, AREA_POWER));
    return { width: divide(multiply(area, SQUARE_MIL), copper), current: current_a, rise };
  }
  const ampsAtOneDegree = multiply(k, power(divide(multiply(width_mm, copper), SQUARE_MIL), AREA_POWER));
  if (!current_a) return { width: width_mm, current: multiply(ampsAtOneDegree, power(rise, RISE_POWER)), rise };
  if (rise_c)
    throw conflict("current_a and width_mm already set the rise. Leave out one of current_a, width_mm and rise_c.");
  const heating = power(divide(current_a, ampsAtOneDegree), divide(ONE, RISE_POWER));
  if (!isAbove(heating, RISE.range[1])) return { width: width_mm, current: current_a, rise: heating };
  throw new ToolError(
    "out_of_reach",
    `${engineering(current_a, "A")} would melt this trace. Leave out width_mm to find the width that it needs.`,
  );
}

function limits({ width, current, rise }: Trace, layer: Input["layer"]): (string | false)[] {
  const { mostAmps } = LAYERS[layer];
  return [
    isAbove(current, mostAmps) &&
      `IPC-2221 covers ${layer} traces up to ${mostAmps} A only, so this is an extrapolation.`,
    isAbove(width, 10.16e-3) &&
      "IPC-2221 covers widths up to 10.16 mm (400 mil) only: use thicker copper, more layers or a bus bar.",
    isAbove(rise, 100) && "IPC-2221 covers rises up to 100 °C only, and a trace this hot may damage the board.",
    isBelow(width, 0.15e-3) &&
      "Under 0.15 mm (6 mil) is finer than many board makers offer at their usual price: draw it wider.",
  ];
}

function designTrace(given: Input): z.input<typeof output> {
  const { layer, length_mm, copper_um = decimal("35e-6") } = given;
  const trace = solve(given, copper_um);
  const { width, current, rise } = trace;
  const resistance = length_mm && divide(multiply(RESISTIVITY, length_mm), multiply(width, copper_um));
  const drop = resistance && multiply(resistance, current);
  const [width_mm, width_mil] = [inUnitsOf(width, 1e-3), inUnitsOf(width, MIL)];
  const loss =
    length_mm &&
    resistance &&
    drop &&
    `; over ${engineering(length_mm, "m")} it has ${engineering(resistance, "Ω")} at 20 °C and drops ${engineering(drop, "V")}`;
  return {
    width_mm,
    width_mil,
    current_a: published(current),
    rise_c: published(rise),
    resistance_ohm: resistance && published(resistance),
    drop_v: drop && published(drop),
    power_w: drop && published(multiply(drop, current)),
    summary:
      `By IPC-2221, an ${layer} trace ${plain(width_mm)} mm (${plain(width_mil)} mil) wide in ${engineering(copper_um, "m")} copper ` +
      `carries ${engineering(current, "A")} with a rise of ${plain(rise)} °C${loss ?? ""}.`,
    warning: warningOf(limits(trace, layer)),
  };
}

export const traceWidth = defineTool({
  name: "trace_width",
  title: "PCB trace width",
  description:
    "PCB trace width for a current, the current for a width, or the heating from both, by IPC-2221. Not for impedance or spacing.",
  input,
  output,
  annotations: READS_LOCALLY,
  example: { current_a: 3 },
  run: (given) => report(() => designTrace(given)),
});

import * as z from "zod";
import {
  add,
  compare,
  decimal,
  divide,
  multiply,
  type Real,
  square,
  subtract,
  toNumber,
} from "../../math/number/index.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { conflict, eSeries, tolerance, tooFew, typed } from "./arguments.ts";
import { type DividerGoal, practicalTotal, searchDivider } from "./picks/divider.ts";
import { parallel } from "./picks/pair.ts";

import { givenOr, outOfReach } from "./picks/search.ts";
import { powerWarning } from "./power-rating.ts";
import { errorPercent, inUnitsOf, isAbove, missWarning, report, spread, verdict, warningOf } from "./report.ts";
import { SERIES_TOLERANCE, valuesBetween } from "./values/e-series.ts";
import { RESISTANCE, VOLTAGE } from "./values/measurands.ts";
import { comparedWith, engineering, plain, published } from "./values/notation.ts";

const input = {
  vin_v: typed(VOLTAGE).optional(),
  r1_ohm: typed(RESISTANCE, "Top").optional(),
  r2_ohm: typed(RESISTANCE, "Bottom").optional(),
  vout_v: typed(VOLTAGE).optional(),
  load_ohm: typed(RESISTANCE).optional(),
  tolerance_percent: tolerance(),
  series: eSeries,
};

const output = z.object({
  vin_v: z.number(),
  r1_ohm: z.number(),
  r2_ohm: z.number(),
  vout_v: z.number(),
  error_percent: z.number().optional(),
  vout_min_v: z.number(),
  vout_max_v: z.number(),
  current_ma: z.number(),
  r1_power_w: z.number(),
  r2_power_w: z.number(),
  output_ohm: z.number(),
  ...verdict,
});

type Input = z.output<z.ZodObject<typeof input>>;

interface Divider {
  readonly vin: Real;
  readonly r1: Real;
  readonly r2: Real;
}

function ratioOf(r1: Real, r2: Real, load: Real | undefined): Real {
  const bottom = load ? parallel(r2, load) : r2;
  return divide(bottom, add(r1, bottom));
}

function pickParts({ r1_ohm, r2_ohm, load_ohm, series }: Input, vin: Real, vout: Real): Divider {
  if (compare(vout, vin) >= 0) {
    throw conflict(
      `vout_v (${engineering(vout, "V")}) must be below vin_v (${engineering(vin, "V")}): a divider only lowers a voltage.`,
    );
  }
  const ratio = toNumber(divide(vout, vin));
  const load = load_ohm ? toNumber(load_ohm) : Number.POSITIVE_INFINITY;
  const total: DividerGoal["total"] =
    r1_ohm || r2_ohm ? [0, Number.POSITIVE_INFINITY] : practicalTotal(toNumber(vin), ratio, load);
  const values = valuesBetween(series, 1, 1e8);
  const picked = searchDivider(givenOr(r1_ohm, values), givenOr(r2_ohm, values), { ratio, load, total })?.parts;
  if (!picked)
    throw outOfReach(
      "Resistors are picked from 1 Ω to 100 MΩ: change vout_v or the load, or leave out a part that you gave.",
    );
  return { vin, r1: r1_ohm ?? decimal(picked.r1), r2: r2_ohm ?? decimal(picked.r2) };
}

function dividerFor(given: Input): Divider {
  const { vin_v, r1_ohm, r2_ohm, vout_v, load_ohm } = given;
  if (r1_ohm && r2_ohm) {
    if (vin_v && vout_v) throw conflict("vin_v, r1_ohm and r2_ohm already set vout_v. Leave out one of the four.");
    const vin = vin_v ?? (vout_v && divide(vout_v, ratioOf(r1_ohm, r2_ohm, load_ohm)));
    if (vin) return { vin, r1: r1_ohm, r2: r2_ohm };
  }
  if (!vin_v || !vout_v)
    throw tooFew("r1_ohm and r2_ohm with vin_v or vout_v, or both voltages to have resistors picked");
  return pickParts(given, vin_v, vout_v);
}

function limits({ vin, r1, r2 }: Divider, load: Real | undefined): (string | false | undefined)[] {
  const source = parallel(r1, r2);
  return [
    load &&
      isAbove(divide(source, load), 0.1) &&
      `The load pulls the output down from ${engineering(multiply(vin, ratioOf(r1, r2, undefined)), "V")}, so it moves whenever the load does: use smaller resistors, a buffer or a regulator.`,
    !load &&
      isAbove(source, 1e5) &&
      `The output resistance is ${engineering(source, "Ω")}, so even a meter or an ADC input loads it: give load_ohm, or buffer it.`,
    isAbove(vin, 60) &&
      "Above 60 V there is a risk of shock, and a small resistor is rated for only 50 to 250 V: check the ratings.",
  ];
}

function designDivider(given: Input): z.input<typeof output> {
  const { vin_v, vout_v, load_ohm, series, tolerance_percent = decimal(SERIES_TOLERANCE[series]) } = given;
  const divider = dividerFor(given);
  const { vin, r1, r2 } = divider;
  const vout = multiply(vin, ratioOf(r1, r2, load_ohm));
  // The output falls with R1 and rises with R2, so the extremes lie at opposite corners.
  const [leastR1, mostR1] = spread(r1, tolerance_percent);
  const [leastR2, mostR2] = spread(r2, tolerance_percent);
  const lowest = multiply(vin, ratioOf(mostR1, leastR2, load_ohm));
  const highest = multiply(vin, ratioOf(leastR1, mostR2, load_ohm));
  const current = divide(subtract(vin, vout), r1);
  const [power1, power2] = [multiply(square(current), r1), divide(square(vout), r2)];
  const goal = vin_v && vout_v;
  const error = goal && errorPercent(vout, goal);
  const summary =
    `R1 = ${engineering(r1, "Ω")} over R2 = ${engineering(r2, "Ω")} turns ${engineering(vin, "V")} into ${engineering(vout, "V")}` +
    (load_ohm ? ` across ${engineering(load_ohm, "Ω")}` : "") +
    (goal ? `, ${comparedWith(error ?? 0, engineering(goal, "V"))}` : "") +
    ` (${engineering(lowest, "V")} to ${engineering(highest, "V")} with ${plain(tolerance_percent)}% resistors), and draws ${engineering(current, "A")}.`;
  return {
    vin_v: published(vin),
    r1_ohm: published(r1),
    r2_ohm: published(r2),
    vout_v: published(vout),
    error_percent: error,
    vout_min_v: published(lowest),
    vout_max_v: published(highest),
    current_ma: inUnitsOf(current, 1e-3),
    r1_power_w: published(power1),
    r2_power_w: published(power2),
    output_ohm: published(parallel(r1, r2)),
    summary,
    warning: warningOf([
      ...limits(divider, load_ohm),
      powerWarning("R1", power1),
      powerWarning("R2", power2),
      missWarning(error),
    ]),
  };
}

export const voltageDivider = defineTool({
  name: "voltage_divider",
  title: "Voltage divider",
  description:
    "Output of a two-resistor divider, with load and worst case; or give vin_v and vout_v to pick the resistors left out; or leave out vin_v to find it. Not a power supply.",
  input,
  output,
  annotations: READS_LOCALLY,
  example: { vin_v: 12, vout_v: 3.3 },
  run: (given) => report(() => designDivider(given)),
});

import * as z from "zod";
import {
  add,
  compare,
  decimal,
  divide,
  integer,
  max,
  multiply,
  type Real,
  sign,
  square,
  subtract,
  ZERO,
} from "../../math/number/index.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { conflict, eSeries, tolerance, tooFew, typed } from "./arguments.ts";
import { powerWarning, ratingFor } from "./power-rating.ts";
import { errorPercent, inUnitsOf, isAbove, isBelow, report, spread, verdict, warningOf } from "./report.ts";
import { neighbours, SERIES_TOLERANCE } from "./values/e-series.ts";
import { CURRENT, RESISTANCE, VOLTAGE } from "./values/measurands.ts";
import { engineering, published } from "./values/notation.ts";

const input = {
  vcc_v: typed(VOLTAGE, "Supply"),
  vf_v: typed({ ...VOLTAGE, mayBeZero: true }, "Drop of one LED: about 2 for red, 3 for blue or white"),
  if_ma: typed({ ...CURRENT, bare: "mA" }, "Wanted current, usually 10 to 20").optional(),
  r_ohm: typed(RESISTANCE, "In place of if_ma").optional(),
  count: z.int().min(1).max(1000).optional().describe("LEDs in series"),
  series: eSeries,
  tolerance_percent: tolerance(),
  vcc_tolerance_percent: tolerance(),
  vf_tolerance_v: typed({ ...VOLTAGE, mayBeZero: true }).optional(),
};

const output = z.object({
  resistance_ohm: z.number(),
  e_series_ohm: z.number(),
  actual_current_ma: z.number(),
  error_percent: z.number().optional(),
  power_w: z.number(),
  recommended_rating: z.string(),
  current_min_ma: z.number(),
  current_max_ma: z.number(),
  power_max_w: z.number(),
  ...verdict,
});

type Input = z.output<z.ZodObject<typeof input>>;

interface WorstCase {
  readonly leastCurrent: Real;
  readonly mostCurrent: Real;
  readonly mostPower: Real;
}

/** What is left for the resistor. */
function headroomOf({ vcc_v, vf_v, count = 1 }: Input): Real {
  const drop = multiply(vf_v, integer(count));
  if (compare(vcc_v, drop) > 0) return subtract(vcc_v, drop);
  const [what, fewer] = count > 1 ? [`${count} × vf_v`, ", put fewer LEDs in series,"] : ["vf_v", ""];
  throw new ToolError(
    "no_headroom",
    `vcc_v (${engineering(vcc_v, "V")}) must be above ${what} (${engineering(drop, "V")}), or the LED stays dark. ` +
      `Raise the supply${fewer} or pick an LED with a lower Vf.`,
  );
}

/** Rounds up: a larger resistor errs towards less current. */
function resistorFor({ if_ma, r_ohm, series }: Input, headroom: Real): { ideal: Real; part: Real } {
  if (if_ma && r_ohm) throw conflict("r_ohm already sets the current. Give if_ma or r_ohm, not both.");
  if (r_ohm) return { ideal: r_ohm, part: r_ohm };
  if (!if_ma) throw tooFew("if_ma to have a resistor picked, or r_ohm to find the current");
  const ideal = divide(headroom, if_ma);
  return { ideal, part: neighbours(series, ideal).above };
}

/** Current and power move one way with each value, so the extremes lie at the corners. */
function worstCase(given: Input, headroom: Real, part: Real): WorstCase {
  const { vcc_v, count = 1, vcc_tolerance_percent = ZERO, vf_tolerance_v = ZERO } = given;
  const [leastR, mostR] = spread(part, given.tolerance_percent ?? decimal(SERIES_TOLERANCE[given.series]));
  const [, highestSupply] = spread(vcc_v, vcc_tolerance_percent);
  const swing = add(subtract(highestSupply, vcc_v), multiply(vf_tolerance_v, integer(count)));
  const most = add(headroom, swing);
  return {
    leastCurrent: divide(max(subtract(headroom, swing), ZERO), mostR),
    mostCurrent: divide(most, leastR),
    mostPower: divide(square(most), leastR),
  };
}

function limits(given: Input, headroom: Real, current: Real, worst: WorstCase): (string | false)[] {
  const gaveTolerances = Boolean(given.tolerance_percent ?? given.vcc_tolerance_percent ?? given.vf_tolerance_v);
  return [
    isAbove(current, 0.03) &&
      `${engineering(current, "A")} is beyond the 20 to 30 mA rating of an ordinary 5 mm LED: check its datasheet.`,
    isAbove(current, 0.02) &&
      !isAbove(given.vcc_v, 5.5) &&
      "Over 20 mA may exceed a microcontroller's pin and port limits: if a pin drives the LED, switch it with a transistor.",
    isBelow(headroom, 0.5) &&
      `With only ${engineering(headroom, "V")} across the resistor, the spread of Vf sets the current: use a constant-current driver or a higher supply.`,
    gaveTolerances &&
      !isAbove(current, 0.03) &&
      isAbove(worst.mostCurrent, 0.03) &&
      `At worst ${engineering(worst.mostCurrent, "A")} flows, beyond an ordinary LED's rating.`,
    isBelow(current, 1e-4) && `At ${engineering(current, "A")} an LED barely glows. A bare if_ma is in milliamperes.`,
    sign(worst.leastCurrent) === 0 && "At worst the supply is below Vf, and the LED stays dark.",
  ];
}

function designLed(given: Input): z.input<typeof output> {
  const { vcc_v, vf_v, if_ma, count = 1, series } = given;
  const headroom = headroomOf(given);
  const { ideal, part } = resistorFor(given, headroom);
  const current = divide(headroom, part);
  const power = multiply(headroom, current);
  const worst = worstCase(given, headroom, part);
  const rating = ratingFor(power);
  const leds =
    count > 1 ? `${count} LEDs of ${engineering(vf_v, "V")} in series` : `an LED of ${engineering(vf_v, "V")}`;
  const summary =
    `For ${leds} on ${engineering(vcc_v, "V")}, ${engineering(part, "Ω")} (${if_ma ? `${series}, ` : ""}${rating}) passes ${engineering(current, "A")} ` +
    `(${engineering(worst.leastCurrent, "A")} to ${engineering(worst.mostCurrent, "A")} within tolerances) and dissipates ${engineering(power, "W")}.`;
  return {
    resistance_ohm: published(ideal),
    e_series_ohm: published(part),
    actual_current_ma: inUnitsOf(current, 1e-3),
    error_percent: if_ma && errorPercent(current, if_ma),
    power_w: published(power),
    recommended_rating: rating,
    current_min_ma: inUnitsOf(worst.leastCurrent, 1e-3),
    current_max_ma: inUnitsOf(worst.mostCurrent, 1e-3),
    power_max_w: published(worst.mostPower),
    summary,
    warning: warningOf([...limits(given, headroom, if_ma ?? current, worst), powerWarning("The resistor", power)]),
  };
}

export const ledResistor = defineTool({
  name: "led_resistor",
  title: "LED series resistor",
  description:
    'Picks the resistor that limits an LED\'s current, with its rating and the worst case. Not for constant-current drivers. All electronics tools also take values such as "4k7" or "10nF".',
  input,
  output,
  annotations: READS_LOCALLY,
  example: { vcc_v: 5, vf_v: 2, if_ma: 10 },
  run: (given) => report(() => designLed(given)),
});

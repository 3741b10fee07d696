import * as z from "zod";
import { add, decimal, divide, integer, multiply, ONE, type Real, toNumber } from "../../math/number/index.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { conflict, eSeries, tooFew, typed } from "./arguments.ts";
import { type Astable, DIODE_DROP, diodeFactor, highTime, lowTime, plainDuty } from "./astable-timing.ts";
import { timerLimits } from "./ne555-limits.ts";
import { type AstableGoal, searchAstable } from "./picks/astable.ts";

import { givenOr, pickFromShelves } from "./picks/search.ts";
import {
  errorPercent,
  HUNDRED,
  inUnitsOf,
  isAbove,
  isBelow,
  missWarning,
  report,
  verdict,
  warningOf,
} from "./report.ts";
import { CAPACITANCE, FREQUENCY, PERCENT, RESISTANCE, VOLTAGE } from "./values/measurands.ts";
import { comparedWith, engineering, plain, published } from "./values/notation.ts";

const input = {
  r1_ohm: typed(RESISTANCE, "Supply to pin 7").optional(),
  r2_ohm: typed(RESISTANCE, "Pin 7 to pin 6").optional(),
  c_uf: typed(CAPACITANCE).optional(),
  frequency_hz: typed(FREQUENCY).optional(),
  duty_percent: typed(PERCENT).optional(),
  diode: z.boolean().optional().describe("Across R2; added for a duty of 50 or less"),
  vcc_v: typed(VOLTAGE).optional(),
  series: eSeries,
};

const output = z.object({
  r1_ohm: z.number(),
  r2_ohm: z.number(),
  c_uf: z.number(),
  diode: z.boolean(),
  frequency_hz: z.number(),
  error_percent: z.number().optional(),
  period_s: z.number(),
  duty_percent: z.number(),
  t_high_s: z.number(),
  t_low_s: z.number(),
  ...verdict,
});

type Input = z.output<z.ZodObject<typeof input>>;

const DEFAULT_SUPPLY = integer(5);

function supplyForDiode({ vcc_v = DEFAULT_SUPPLY }: Input): Real {
  if (!isBelow(vcc_v, 3)) return vcc_v;
  throw conflict(
    "Under 3 V a diode across R2 takes too much of the supply. Raise vcc_v, or use a duty above 50 and invert the output.",
  );
}

function needsDiode({ duty_percent, diode }: Input): boolean {
  const needed = duty_percent !== undefined && !isAbove(duty_percent, 50);
  if (diode === undefined || diode === needed) return needed;
  throw conflict(
    needed
      ? "Without a diode the duty is always above 50%, since C charges through R1 + R2 and discharges through R2 alone. Leave out diode."
      : "The diode is for a duty of 50% or less. Give such a duty_percent, or leave out diode.",
  );
}

/** With no duty given it stays near 50%, unless a given resistor leaves no freedom for that. */
function dutyRange({ duty_percent, r1_ohm, r2_ohm }: Input): AstableGoal["duty"] {
  if (!duty_percent) return r1_ohm || r2_ohm ? [0, 1] : [0.5, 0.6];
  const share = toNumber(duty_percent) / 100;
  return [share, share];
}

function pickParts(given: Input, frequency: Real): Astable {
  const { r1_ohm, r2_ohm, c_uf, series } = given;
  const diodeSupply = needsDiode(given) ? supplyForDiode(given) : undefined;
  const goal = {
    period: 1 / toNumber(frequency),
    duty: dutyRange(given),
    diodeFactor: diodeSupply && toNumber(diodeFactor(diodeSupply)),
  };
  const { r1, r2, c } = pickFromShelves(
    series,
    ({ resistors, capacitors }) => {
      // R1 sits across the supply while the output is low.
      const pullUps = resistors.filter((ohms) => ohms >= 1e3);
      return searchAstable(
        { r1: givenOr(r1_ohm, pullUps), r2: givenOr(r2_ohm, resistors), c: givenOr(c_uf, capacitors) },
        goal,
      );
    },
    `Parts are picked up to 10 MΩ and from 10 pF to 4700 µF: change the frequency or duty${r1_ohm || r2_ohm || c_uf ? ", or leave out the parts that you gave" : ""}.`,
  );
  return { r1: r1_ohm ?? decimal(r1), r2: r2_ohm ?? decimal(r2), c: c_uf ?? decimal(c), diodeSupply };
}

function partsFor(given: Input): Astable {
  const { r1_ohm, r2_ohm, c_uf, frequency_hz, duty_percent, diode } = given;
  if (r1_ohm && r2_ohm && c_uf) {
    if (frequency_hz || duty_percent) {
      throw conflict(
        "r1_ohm, r2_ohm and c_uf already set the timing. Leave out frequency_hz and duty_percent, or a part to have it picked.",
      );
    }
    return { r1: r1_ohm, r2: r2_ohm, c: c_uf, diodeSupply: diode ? supplyForDiode(given) : undefined };
  }
  if (!frequency_hz) throw tooFew("r1_ohm, r2_ohm and c_uf, or frequency_hz to have parts picked");
  return pickParts(given, frequency_hz);
}

function limits(
  { r1, r2, c, diodeSupply }: Astable,
  supply: Real | undefined,
  frequency: Real,
): (string | false | undefined)[] {
  return [
    ...timerLimits({ supply, pullUp: r1, charging: diodeSupply ? r1 : add(r1, r2), c }),
    isAbove(frequency, 1e5) &&
      "The NE555's own delays spoil the timing above 100 kHz, and it stops near 500 kHz: use a CMOS 555 such as the TLC555.",
    diodeSupply &&
      `The high time assumes a ${engineering(diodeSupply, "V")} supply and a diode drop of ${engineering(DIODE_DROP, "V")}, and moves with both.`,
  ];
}

function designAstable(given: Input): z.input<typeof output> {
  const { frequency_hz, duty_percent, vcc_v } = given;
  const parts = partsFor(given);
  const { r1, r2, c, diodeSupply } = parts;
  const [high, low] = [highTime(parts), lowTime(parts)];
  const period = add(high, low);
  const frequency = divide(ONE, period);
  const duty = multiply(diodeSupply ? divide(high, period) : plainDuty(parts), HUNDRED);
  const error = frequency_hz && errorPercent(frequency, frequency_hz);
  const summary =
    `R1 = ${engineering(r1, "Ω")}, R2 = ${engineering(r2, "Ω")} and C = ${engineering(c, "F")} oscillate at ${engineering(frequency, "Hz")}` +
    (frequency_hz ? `, ${comparedWith(error ?? 0, engineering(frequency_hz, "Hz"))}` : "") +
    `, high for ${engineering(high, "s")} and low for ${engineering(low, "s")}; the duty is ${plain(duty)}%` +
    (diodeSupply
      ? ", with a diode across R2 (anode to pin 7) so that C charges through R1 alone."
      : ", always above 50% because C charges through R1 + R2 but discharges through R2 alone.");
  return {
    r1_ohm: published(r1),
    r2_ohm: published(r2),
    c_uf: inUnitsOf(c, 1e-6),
    diode: diodeSupply !== undefined,
    frequency_hz: published(frequency),
    error_percent: error,
    period_s: published(period),
    duty_percent: published(duty),
    t_high_s: published(high),
    t_low_s: published(low),
    summary,
    warning: warningOf([
      ...limits(parts, vcc_v, frequency),
      missWarning(error) || missWarning(duty_percent && 100 * (toNumber(duty) / toNumber(duty_percent) - 1)),
    ]),
  };
}

export const ne555Astable = defineTool({
  name: "ne555_astable",
  title: "555 oscillator",
  description:
    "Frequency and duty of a 555 oscillator from r1_ohm, r2_ohm and c_uf; or give frequency_hz and duty_percent to pick the parts left out. Ignores the chip's own delays.",
  input,
  output,
  annotations: READS_LOCALLY,
  example: { r1_ohm: 10_000, r2_ohm: 47_000, c_uf: 1 },
  run: (given) => report(() => designAstable(given)),
});

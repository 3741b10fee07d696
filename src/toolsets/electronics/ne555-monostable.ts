import * as z from "zod";
import { integer, ln, multiply, type Real, toNumber } from "../../math/number/index.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { conflict, eSeries, tooFew, typed } from "./arguments.ts";
import { timerLimits } from "./ne555-limits.ts";
import { IDEAL_TIMING_OHMS } from "./picks/astable.ts";
import { pickRc } from "./picks/rc.ts";
import { errorPercent, inUnitsOf, isBelow, missWarning, report, verdict, warningOf } from "./report.ts";
import { CAPACITANCE, DURATION, RESISTANCE, VOLTAGE } from "./values/measurands.ts";
import { comparedWith, engineering, published } from "./values/notation.ts";

const input = {
  r_ohm: typed(RESISTANCE).optional(),
  c_uf: typed(CAPACITANCE).optional(),
  pulse_s: typed(DURATION).optional(),
  vcc_v: typed(VOLTAGE).optional(),
  series: eSeries,
};

const output = z.object({
  r_ohm: z.number(),
  c_uf: z.number(),
  pulse_s: z.number(),
  error_percent: z.number().optional(),
  ...verdict,
});

type Input = z.output<z.ZodObject<typeof input>>;

function partsFor({ r_ohm, c_uf, pulse_s, series }: Input): { r: Real; c: Real } {
  if (r_ohm && c_uf) {
    if (pulse_s) throw conflict("r_ohm and c_uf already set the pulse. Leave out one of r_ohm, c_uf and pulse_s.");
    return { r: r_ohm, c: c_uf };
  }
  if (!pulse_s) throw tooFew("r_ohm and c_uf, or pulse_s to have parts picked");
  const wantedTau = toNumber(pulse_s) / Math.log(3);
  return pickRc({ error: (tau) => Math.abs(tau / wantedTau - 1), idealOhms: IDEAL_TIMING_OHMS }, series, r_ohm, c_uf);
}

function designMonostable(given: Input): z.input<typeof output> {
  const { pulse_s, vcc_v } = given;
  const { r, c } = partsFor(given);
  // The capacitor charges from 0 to two thirds of the supply.
  const pulse = multiply(ln(integer(3)), multiply(r, c));
  const error = pulse_s && errorPercent(pulse, pulse_s);
  const miss = pulse_s ? `, ${comparedWith(error ?? 0, engineering(pulse_s, "s"))}` : "";
  return {
    r_ohm: published(r),
    c_uf: inUnitsOf(c, 1e-6),
    pulse_s: published(pulse),
    error_percent: error,
    summary: `${engineering(r, "Ω")} and ${engineering(c, "F")} give a pulse of ${engineering(pulse, "s")}${miss}, provided that the trigger ends before the pulse does.`,
    warning: warningOf([
      ...timerLimits({ supply: vcc_v, pullUp: r, charging: r, c }),
      isBelow(pulse, 1e-5) && "The NE555 cannot time a pulse much under 10 µs: use a CMOS 555 or a 74HC123.",
      missWarning(error),
    ]),
  };
}

export const ne555Monostable = defineTool({
  name: "ne555_monostable",
  title: "555 one-shot timer",
  description:
    "Pulse length of a 555 one-shot from r_ohm and c_uf; or give pulse_s, with at most one part, to pick standard parts. Not for oscillators.",
  input,
  output,
  annotations: READS_LOCALLY,
  example: { pulse_s: 5 },
  run: (given) => report(() => designMonostable(given)),
});

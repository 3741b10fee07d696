import * as z from "zod";
import {
  add,
  atan,
  decimal,
  divide,
  integer,
  log,
  multiply,
  negate,
  ONE,
  PI,
  type Real,
  square,
  TWO,
  toNumber,
} from "../../math/number/index.ts";
import { defineTool, READS_LOCALLY } from "../../tool/tool.ts";
import { conflict, eSeries, tooFew, typed } from "./arguments.ts";
import { pickRc } from "./picks/rc.ts";
import {
  errorPercent,
  inUnitsOf,
  isAbove,
  isBelow,
  missWarning,
  report,
  spread,
  verdict,
  warningOf,
} from "./report.ts";
import { SERIES_TOLERANCE } from "./values/e-series.ts";
import { CAPACITANCE, FREQUENCY, RESISTANCE } from "./values/measurands.ts";
import { comparedWith, engineering, plain, published } from "./values/notation.ts";

const input = {
  r_ohm: typed(RESISTANCE).optional(),
  c_uf: typed(CAPACITANCE).optional(),
  cutoff_hz: typed(FREQUENCY).optional(),
  kind: z.enum(["lowpass", "highpass"]).default("lowpass"),
  at_hz: typed(FREQUENCY, "Where to give gain and phase").optional(),
  series: eSeries,
};

const output = z.object({
  r_ohm: z.number(),
  c_uf: z.number(),
  cutoff_hz: z.number(),
  error_percent: z.number().optional(),
  cutoff_min_hz: z.number(),
  cutoff_max_hz: z.number(),
  tau_s: z.number(),
  at_hz: z.number(),
  gain_db: z.number(),
  phase_deg: z.number(),
  ...verdict,
});

type Input = z.output<z.ZodObject<typeof input>>;

const TEN = integer(10);
const CAPACITOR_TOLERANCE = integer(10);

function cutoffOf(r: Real, c: Real): Real {
  return divide(ONE, multiply(multiply(TWO, PI), multiply(r, c)));
}

function partsFor({ r_ohm, c_uf, cutoff_hz, series }: Input): { r: Real; c: Real } {
  if (r_ohm && c_uf) {
    if (cutoff_hz) throw conflict("r_ohm and c_uf already set the cutoff. Leave out one of r_ohm, c_uf and cutoff_hz.");
    return { r: r_ohm, c: c_uf };
  }
  if (!cutoff_hz) throw tooFew("r_ohm and c_uf, or cutoff_hz to have parts picked");
  const wantedTau = 1 / (2 * Math.PI * toNumber(cutoff_hz));
  return pickRc({ error: (tau) => Math.abs(wantedTau / tau - 1), idealOhms: 1e4 }, series, r_ohm, c_uf);
}

/** A high-pass is a low-pass with the ratio of frequencies turned over and the phase mirrored. */
function response(kind: Input["kind"], ratio: Real): { gain_db: number; phase_deg: number } {
  const x = kind === "lowpass" ? ratio : divide(ONE, ratio);
  const shift = divide(multiply(atan(x), integer(180)), PI);
  return {
    gain_db: published(multiply(negate(TEN), log(add(ONE, square(x)), TEN))),
    phase_deg: published(kind === "lowpass" ? negate(shift) : shift),
  };
}

function limits(r: Real, c: Real): (string | false)[] {
  return [
    isBelow(r, 1e3) && "Under 1 kΩ the filter loads its source, whose own resistance adds to R and lowers the cutoff.",
    isAbove(r, 1e5) &&
      `The next stage loads the filter unless its input is far above ${engineering(r, "Ω")}: buffer it.`,
    isBelow(c, 1e-10) && "Under 100 pF, stray capacitance of a few pF shifts the cutoff.",
    isAbove(c, 1e-5) &&
      "A capacitor this large is usually electrolytic: it is polarised, leaks, and is good to only about 20%.",
  ];
}

function designFilter(given: Input): z.input<typeof output> {
  const { cutoff_hz, at_hz, kind, series } = given;
  const { r, c } = partsFor(given);
  const tau = multiply(r, c);
  const cutoff = cutoffOf(r, c);
  const [leastR, mostR] = spread(r, decimal(SERIES_TOLERANCE[series]));
  const [leastC, mostC] = spread(c, CAPACITOR_TOLERANCE);
  const [lowest, highest] = [cutoffOf(mostR, mostC), cutoffOf(leastR, leastC)];
  const error = cutoff_hz && errorPercent(cutoff, cutoff_hz);
  const { gain_db, phase_deg } = response(kind, at_hz ? divide(at_hz, cutoff) : ONE);
  const summary =
    `${engineering(r, "Ω")} and ${engineering(c, "F")} make a ${kind.replace("pass", "-pass")} filter with its cutoff at ${engineering(cutoff, "Hz")}` +
    (cutoff_hz ? `, ${comparedWith(error ?? 0, engineering(cutoff_hz, "Hz"))}` : "") +
    ` (${engineering(lowest, "Hz")} to ${engineering(highest, "Hz")} with a ${SERIES_TOLERANCE[series]}% resistor and a 10% capacitor)` +
    (at_hz
      ? `; at ${engineering(at_hz, "Hz")} the gain is ${plain(gain_db)} dB and the phase ${plain(phase_deg)}°.`
      : ".");
  return {
    r_ohm: published(r),
    c_uf: inUnitsOf(c, 1e-6),
    cutoff_hz: published(cutoff),
    error_percent: error,
    cutoff_min_hz: published(lowest),
    cutoff_max_hz: published(highest),
    tau_s: published(tau),
    at_hz: published(at_hz ?? cutoff),
    gain_db,
    phase_deg,
    summary,
    warning: warningOf([...limits(r, c), missWarning(error)]),
  };
}

export const rcFilter = defineTool({
  name: "rc_filter",
  title: "RC filter",
  description:
    "Cutoff, time constant, gain and phase of a one-pole RC filter from r_ohm and c_uf; or give cutoff_hz, with at most one part, to pick standard parts. Not for active or LC filters.",
  input,
  output,
  annotations: READS_LOCALLY,
  example: { cutoff_hz: 1000 },
  run: (given) => report(() => designFilter(given)),
});

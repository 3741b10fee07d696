import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { seededRandom } from "../../bench/support/measure.ts";
import { startInProcess } from "../support/in-process.ts";

const STEADY = 1e-5;
const TRANSIENT = 1e-3;

const runtime = await startInProcess({ toolsets: "electronics" });
const random = seededRandom(555_555);

function between(least: number, most: number): number {
  return Number((least * (most / least) ** random()).toPrecision(3));
}

function several<Goal>(count: number, goal: (index: number) => Goal): Goal[] {
  return Array.from({ length: count }, (_, index) => goal(index));
}

async function design<Field extends string>(tool: string, goal: object): Promise<Record<Field, number>> {
  const outcome = await runtime.call(tool, goal);
  if (!outcome.ok) throw new Error(outcome.message);
  return outcome.data as Record<Field, number>;
}

/** Runs a circuit and checks each named result. One that the simulator did not print fails too. */
function expectSimulated(
  circuit: string[],
  commands: string[],
  expected: Record<string, number>,
  tolerance: number,
): void {
  const input = ["sangi", ...circuit, ".control", "set numdgt=10", ...commands, "quit 0", ".endc", ".end", ""].join(
    "\n",
  );
  const printed = execFileSync("ngspice", ["-b"], { input, encoding: "utf8", stdio: "pipe" });
  for (const [name, value] of Object.entries(expected)) {
    const simulated = Number(new RegExp(`^${name}\\s*=\\s*(\\S+)`, "m").exec(printed)?.[1]);
    expect(Math.abs(simulated / value - 1), `${name}: ${simulated} against ${value}`).toBeLessThan(tolerance);
  }
}

test.each(
  several(8, (index) => {
    const cutoff_hz = between(1, 1e5);
    return { cutoff_hz, at_hz: cutoff_hz * between(0.1, 10), kind: index % 2 ? "lowpass" : "highpass" };
  }),
)("a $kind filter for $cutoff_hz Hz", async (goal) => {
  const { r_ohm, c_uf, cutoff_hz, gain_db, phase_deg } = await design<
    "r_ohm" | "c_uf" | "cutoff_hz" | "gain_db" | "phase_deg"
  >("rc_filter", goal);
  const [resistor, capacitor] = goal.kind === "lowpass" ? ["in out", "out 0"] : ["out 0", "in out"];
  expectSimulated(
    ["V1 in 0 DC 0 AC 1", `R1 ${resistor} ${r_ohm}`, `C1 ${capacitor} ${c_uf}u`],
    [
      `ac dec 4000 ${goal.cutoff_hz / 20} ${goal.cutoff_hz * 20}`,
      "let degrees = 180 / pi * ph(out)",
      `meas ac cutoff_hz when vdb(out)=${-10 * Math.log10(2)}`,
      `meas ac gain_db find vdb(out) at=${goal.at_hz}`,
      `meas ac phase_deg find degrees at=${goal.at_hz}`,
    ],
    { cutoff_hz, gain_db, phase_deg },
    STEADY,
  );
  expect(cutoff_hz / goal.cutoff_hz).toBeCloseTo(1, 1);
});

test.each(
  several(8, (index) => {
    const vin_v = between(3, 48);
    return { vin_v, vout_v: vin_v * between(0.02, 0.95), load_ohm: index % 2 ? between(1e3, 1e6) : undefined };
  }),
)("a divider from $vin_v V with a load of $load_ohm", async (goal) => {
  const { r1_ohm, r2_ohm, vout_v, current_ma } = await design<"r1_ohm" | "r2_ohm" | "vout_v" | "current_ma">(
    "voltage_divider",
    goal,
  );
  expectSimulated(
    [`V1 in 0 ${goal.vin_v}`, `R1 in out ${r1_ohm}`, `R2 out 0 ${r2_ohm}`, `R3 out 0 ${goal.load_ohm ?? 1e30}`],
    ["op", "let vout_v = v(out)", "let current_ma = -1000 * i(V1)", "print vout_v current_ma"],
    { vout_v, current_ma },
    STEADY,
  );
  expect(vout_v / goal.vout_v).toBeCloseTo(1, 1);
});

/** The chip is an ideal switch that closes at two thirds of the supply and opens at one third. */
async function expectOscillation(goal: { vcc_v: number } & Record<string, unknown>): Promise<void> {
  const { r1_ohm, r2_ohm, c_uf, diode, period_s, t_low_s, t_high_s } = await design<
    "r1_ohm" | "r2_ohm" | "c_uf" | "diode" | "period_s" | "t_low_s" | "t_high_s"
  >("ne555_astable", goal);
  const { vcc_v } = goal;
  const step = Math.min(t_low_s, t_high_s) / 5000;
  expectSimulated(
    [
      `V1 supply 0 ${vcc_v}`,
      `R1 supply pin7 ${r1_ohm}`,
      `R2 pin7 pin6 ${r2_ohm}`,
      `C1 pin6 0 ${c_uf}u IC=${vcc_v / 2}`,
      "S1 pin7 0 pin6 0 chip OFF",
      `.model chip SW(VT=${vcc_v / 2} VH=${vcc_v / 6} RON=1m ROFF=1e13)`,
      // The fixed drop that the tool assumes.
      ...(diode ? ["B1 pin7 pin6 I = 10 * max(v(pin7, pin6) - 0.6, 0)"] : []),
    ],
    [
      `tran ${step} ${2 * period_s} 0 ${step} uic`,
      "meas tran t_low_s trig v(pin7) val=0.3 fall=1 targ v(pin7) val=0.3 rise=1",
      "meas tran period_s trig v(pin7) val=0.3 fall=1 targ v(pin7) val=0.3 fall=2",
    ],
    { period_s, t_low_s },
    TRANSIENT,
  );
}

test.each(
  several(6, (index) => ({
    frequency_hz: between(0.5, 5e4),
    duty_percent: index % 2 ? between(15, 50) : between(51, 85),
    vcc_v: between(5, 15),
  })),
)("a 555 at $frequency_hz Hz and $duty_percent%", expectOscillation);

test("a 555 whose diode stops conducting part of the way", () =>
  expectOscillation({ r1_ohm: 33e3, r2_ohm: 10e3, c_uf: 0.1, diode: true, vcc_v: 5 }));

test.each(several(4, () => ({ pulse_s: between(1e-4, 30) })))("a 555 pulse of $pulse_s s", async (goal) => {
  const { r_ohm, c_uf, pulse_s } = await design<"r_ohm" | "c_uf" | "pulse_s">("ne555_monostable", goal);
  expectSimulated(
    ["V1 supply 0 9", `R1 supply pin6 ${r_ohm}`, `C1 pin6 0 ${c_uf}u IC=0`],
    [`tran ${goal.pulse_s / 1000} ${2 * goal.pulse_s} uic`, "meas tran pulse_s when v(pin6)=6"],
    { pulse_s },
    TRANSIENT,
  );
});

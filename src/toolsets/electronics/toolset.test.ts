import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { startInProcess } from "../../../test/support/in-process.ts";
import { toolset } from "./toolset.ts";

const runtime = await startInProcess({ toolsets: "electronics" });

/** Calls a tool as the command line does: `tool key=value…`, with _ for a space in a value. */
function call(line: string) {
  const [tool = "", ...pairs] = line.split(" ");
  return runtime.call(
    tool,
    Object.fromEntries(pairs.map((pair) => pair.split("=")).map(([key, value]) => [key, value?.replaceAll("_", " ")])),
  );
}

async function dataOf(line: string) {
  const outcome = await call(line);
  if (!outcome.ok) throw new Error(outcome.message);
  return outcome.data;
}

const near = (value: number, places: number) => expect.closeTo(value, places);

// The values are worked by hand from the formulas in the docs.
// biome-ignore format: one case a line
test.each([
  ["led_resistor vcc_v=5 vf_v=2.3 if_ma=15", { resistance_ohm: 180, e_series_ohm: 180, actual_current_ma: 15, power_w: 0.0405, recommended_rating: "1/10 W or more", warning: null }],
  ["led_resistor vcc_v=5 vf_v=3.8 if_ma=10", { e_series_ohm: 120, error_percent: 0 }],
  ["led_resistor vcc_v=12 vf_v=2.5 if_ma=1 series=e12", { resistance_ohm: 9500, e_series_ohm: 10_000, error_percent: -5 }],
  ["led_resistor vcc_v=12 vf_v=3 if_ma=20 count=3", { e_series_ohm: 150, power_w: 0.06, recommended_rating: "1/8 W or more" }],
  ["led_resistor vcc_v=5 vf_v=2 r_ohm=300 vcc_tolerance_percent=5 vf_tolerance_v=0.2", { actual_current_ma: 10, current_min_ma: near(2550 / 315, 12), current_max_ma: near(3450 / 285, 12), power_max_w: near(3.45 ** 2 / 285, 15) }],
  ["led_resistor vcc_v=5 vf_v=2 if_ma=10", { current_max_ma: 10.5263157894737, power_max_w: 0.0315789473684211 }],
  ["ne555_astable r1_ohm=1k r2_ohm=2k c_uf=1", { t_high_s: near(0.003 * Math.LN2, 17), t_low_s: near(0.002 * Math.LN2, 17), duty_percent: 60, diode: false, warning: null }],
  ["ne555_astable r1_ohm=1k r2_ohm=10k c_uf=1 diode=true vcc_v=9", { t_high_s: near(0.001 * Math.log(5.4 / 2.4), 17), diode: true }],
  ["ne555_astable frequency_hz=1k duty_percent=25 series=E96", { diode: true, frequency_hz: near(1000, -1), duty_percent: near(25, 0) }],
  ["ne555_astable frequency_hz=440 c_uf=10n", { c_uf: 0.01, frequency_hz: near(440, -1), duty_percent: near(55, -1) }],
  ["ne555_monostable r_ohm=100k c_uf=10", { pulse_s: 1.09861228866811, warning: null }],
  ["ne555_monostable pulse_s=1.1 c_uf=10", { r_ohm: 100_000, error_percent: near(100 * (Math.log(3) / 1.1 - 1), 12) }],
  ["rc_filter r_ohm=10k c_uf=100n", { tau_s: 0.001, cutoff_hz: near(500 / Math.PI, 12), gain_db: near(-10 * Math.log10(2), 14), phase_deg: -45, cutoff_min_hz: near(137.7965, 4), cutoff_max_hz: near(186.1461, 4) }],
  ["rc_filter r_ohm=10k c_uf=100n kind=highpass at_hz=1", { gain_db: near(-44.03657, 5), phase_deg: near(89.64, 2) }],
  ["rc_filter cutoff_hz=1k", { r_ohm: 16_000, c_uf: 0.01 }],
  ["voltage_divider vin_v=12 r1_ohm=10k r2_ohm=4k7 tolerance_percent=1", { vout_min_v: near(3.784722, 6), vout_max_v: near(3.889124, 6) }],
  ["voltage_divider vin_v=9 r1_ohm=1k r2_ohm=1k load_ohm=1k", { vout_v: 3, current_ma: 6, r1_power_w: 0.036, r2_power_w: 0.009, output_ohm: 500 }],
  ["voltage_divider vin_v=5 vout_v=2.5", { r1_ohm: 10_000, r2_ohm: 10_000, error_percent: 0 }],
  ["voltage_divider vout_v=1.1 r1_ohm=100k r2_ohm=10k", { vin_v: 12.1 }],
  ["standard_value value=9.19k series=E192", { below: 9090, nearest: 9200, above: 9200 }],
  ["standard_value value=1097 series=E12", { nearest: 1000, pair: { connection: "parallel", parts: [2200, 2200], value: 1100 } }],
  ["standard_value value=50nF series=E6", { unit: "F", pair: { connection: "series", parts: [1e-7, 1e-7], error_percent: 0 } }],
  ["standard_value value=4k7", { below: 4700, above: 4700, pair: null }],
  ["component_code code=green_blue_orange_gold", { value: 56_000, unit: "Ω", tolerance_percent: 5 }],
  ["trace_width current_a=3 layer=inner", { width_mm: near(3.55625, 5), warning: null }],
  ["trace_width width_mm=1 copper_um=1oz length_mm=1m", { current_a: near(2.39156, 5), resistance_ohm: near(0.0172 / 0.035, 14) }],
  ["trace_width width_mm=1 current_a=2.39156", { rise_c: near(10, 3) }],
])("%s", async (line, expected) => {
  expect(await dataOf(line)).toMatchObject(expected);
});

test.each([
  ["led_resistor vcc_v=3.3 vf_v=3 if_ma=35", ["30 mA rating", "pin", "constant-current"]],
  ["led_resistor vcc_v=5 vf_v=2 if_ma=0.02", ["in milliamperes"]],
  ["led_resistor vcc_v=24 vf_v=2 if_ma=20", ["1/4 W"]],
  ["led_resistor vcc_v=3.3 vf_v=2.7 if_ma=20 vf_tolerance_v=0.7", ["At worst 45.61 mA", "stays dark"]],
  ["ne555_astable r1_ohm=100 r2_ohm=1k c_uf=47p vcc_v=3.3", ["4.5 V", "discharge pin", "stray", "100 kHz"]],
  ["ne555_monostable r_ohm=4M7 c_uf=47 vcc_v=17", ["16 V", "3.4 MΩ", "leakage"]],
  ["ne555_monostable pulse_s=2us", ["10 µs"]],
  ["rc_filter r_ohm=1M c_uf=10p", ["loads the filter", "stray"]],
  ["rc_filter r_ohm=1k cutoff_hz=8.7", ["electrolytic", "misses the goal"]],
  [
    "voltage_divider vin_v=12 r1_ohm=100 r2_ohm=100 load_ohm=50",
    ["pulls the output down from 6 V", "R1 dissipates 810 mW"],
  ],
  ["trace_width current_a=20 layer=inner rise_c=110", ["17.5 A", "10.16 mm", "100 °C"]],
])("%s gives every warning that applies", async (line, phrases) => {
  const { warning } = await dataOf(line);
  for (const phrase of phrases) expect(warning).toContain(phrase);
});

test.each([
  ["led_resistor vcc_v=9 vf_v=3 if_ma=10 count=3", "no_headroom", "fewer LEDs"],
  ["led_resistor vcc_v=5 vf_v=-2 if_ma=10", "invalid_arguments", "must not be negative"],
  ["led_resistor vcc_v=5 vf_v=2 if_ma=0", "invalid_arguments", "if_ma"],
  ["led_resistor vcc_v=5 vf_v=2", "too_few_arguments", "if_ma"],
  ["led_resistor vcc_v=5 vf_v=2 if_ma=10 r_ohm=330", "conflicting_arguments", "not both"],
  ["ne555_astable r1_ohm=1k c_uf=1", "too_few_arguments", "frequency_hz"],
  ["ne555_astable r1_ohm=1k r2_ohm=1k c_uf=1 frequency_hz=5", "conflicting_arguments", "already set"],
  ["ne555_astable frequency_hz=5 duty_percent=30 diode=false", "conflicting_arguments", "always above 50%"],
  ["ne555_astable frequency_hz=1GHz", "out_of_reach", "10 pF"],
  ["ne555_monostable pulse_s=100 c_uf=1n", "out_of_reach", "leave out the part"],
  ["rc_filter r_ohm=10nF c_uf=1", "invalid_arguments", "a capacitance"],
  ["voltage_divider vin_v=5 vout_v=5", "conflicting_arguments", "only lowers"],
  ["standard_value value=0", "invalid_arguments", "above 0"],
  ["component_code value=12345", "no_code", "standard_value"],
  ["component_code value=1k tolerance_percent=3", "invalid_arguments", "Write one of"],
  ["trace_width current_a=40 width_mm=0.2", "out_of_reach", "melt"],
])("%s is refused", async (line, code, phrase) => {
  expect(await call(line)).toMatchObject({ ok: false, code, message: expect.stringContaining(phrase) });
});

test.each(toolset.tools)("$name answers or refuses any values, and never crashes", async ({ name, input }) => {
  const value = fc.option(
    fc.constantFrom("0", "0.5", "1", "3", "5", "50", "99.99", "4k7", "1e-6", "1e-4", "1e5", "1e11", "10n"),
    { freq: 3 },
  );
  const names = Object.keys(input.shape).filter((key) => !["series", "kind", "layer", "diode", "count"].includes(key));
  await fc.assert(
    fc.asyncProperty(
      fc.record(Object.fromEntries(names.map((key) => [key, value])), { requiredKeys: [] }),
      async (given) => {
        const outcome = await runtime.call(name, given);
        expect(outcome.ok ? outcome.text : outcome.code).not.toMatch(/internal|undecided|NaN|Infinity|undefined/);
      },
    ),
    { seed: 8, numRuns: 400 },
  );
});

test("the tools keep to their share of the tool list", async () => {
  const listed = (await runtime.list()).map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThanOrEqual(5400);
});

test("the docs show each tool, and what it really says", async () => {
  const page = readFileSync(new URL("../../../docs/electronics.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/^ {4}sangi call (.+)\n\n((?:> .+\n)+)/gm)];
  expect(new Set(examples.map(([, line]) => line?.split(" ")[0]))).toEqual(
    new Set(toolset.tools.map(({ name }) => name)),
  );
  for (const [, line = "", quoted = ""] of examples) {
    const { summary, warning } = await dataOf(line);
    expect([summary, warning ?? []].flat().join(" ")).toBe(quoted.replace(/^> /gm, "").trim().replaceAll("\n", " "));
  }
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { toNumber } from "../../../math/number/index.ts";
import {
  CAPACITANCE,
  CURRENT,
  DURATION,
  FREQUENCY,
  LENGTH,
  type Measurand,
  PERCENT,
  RESISTANCE,
  readValue,
  VOLTAGE,
} from "./measurands.ts";
import { engineering } from "./notation.ts";

const MEASURANDS = {
  ohms: RESISTANCE,
  farads: CAPACITANCE,
  volts: VOLTAGE,
  amps: CURRENT,
  hertz: FREQUENCY,
  seconds: DURATION,
  metres: LENGTH,
  percent: PERCENT,
};

function read(text: string, measurand: Measurand) {
  const value = readValue(text, measurand);
  return typeof value === "string" ? value : toNumber(value);
}

// biome-ignore format: spellings of one value share a line
const SPELLINGS: [keyof typeof MEASURANDS, number, string[]][] = [
  ["ohms", 4700, ["4700", "4,700", "4k7", "4K7", "4.7k", "4.7 K", "4k7Ω", "4k7 ohm", "4.7 kohms", "4.7KOHM", "4.7e3", "４．７ｋΩ", "4.7 k\u2126", "4.7 k Ω", "4.7キロ", "4.7キロオーム", " 4.7 kiloohms "]],
  ["ohms", 2.2e6, ["2M2", "2.2 MΩ", "2.2meg", "2.2 MEG", "2.2 MOHM", "2.2 megohms", "2.2 megaohm"]],
  ["ohms", 0.47, ["R47", "0R47", "470m", "470 mΩ", ".47"]],
  ["ohms", 470, ["470R", "470r", "470 Ω", "470 Ohms"]],
  ["farads", 1e-8, ["0.01", "10n", "10nF", "10 nf", "10NF", "0.01uF", "0.01\u00b5F", "0.01\u03bcF", "0.01UF", "10000 PF", "1e-8 F", "0.01マイクロファラド"]],
  ["farads", 4.7e-6, ["4u7", "4.7", "4\u00b57"]],
  ["volts", 3.3, ["3V3", "3v3", "3.3v", "3300 mV", "+3.3 volts", "3.3 VDC"]],
  ["amps", 0.02, ["20mA", "20 ma", "20m", "0.02"]],
  ["hertz", 38_000, ["38k", "38 kHz", "38khz", "0.038 MHz", "0.038mhz"]],
  ["seconds", 90, ["90", "90s", "1.5 min", "90000 ms", "1.5分"]],
  ["metres", 0.000254, ["0.254", "10 mil", "254um", "0.01 in"]],
  ["percent", 5, ["5", "5%", "±5 %", "５％"]],
];

test.each(SPELLINGS.flatMap(([kind, value, texts]) => texts.map((text) => [text, value, kind] as const)))(
  "%s is %d %s",
  (text, value, kind) => {
    expect(read(text, MEASURANDS[kind])).toBe(value);
  },
);

test.each([
  ["10nF", "ohms", "is in nF (a capacitance)"],
  ["5 V", "amps", "is in V (a voltage)"],
  ["-470", "ohms", "must be above 0"],
  ["0", "farads", "must be above 0"],
  ["10MF", "farads", "must be from 0.01 pF to 1000 F"],
  ["4,7k", "ohms", "is not a value"],
  ["0,125", "volts", "is not a value"],
  ["4k7k7", "ohms", "is not a value"],
  ["10²", "ohms", "is not a value"],
  ["1m30s", "seconds", "is not a value"],
  ["1m5cm", "metres", "is not a value"],
  ["1e999", "ohms", "must be from"],
  ["5m", "seconds", "milliseconds or minutes"],
  ["3 ton", "ohms", 'unknown unit "ton"'],
  ["100", "percent", "must be from"],
] as const)("%s is refused as %s", (text, kind, reason) => {
  expect(read(text, MEASURANDS[kind])).toContain(reason);
});

test("any text gives a value in range, or a refusal that says what to write", () => {
  const piece = fc.constantFrom(
    ..."0 1 47 999 . , - + e e-9 k K M m meg u μ n p R Ω F V A Hz s % ± ２ ² ½ キロ ton square constructor __proto__ \ud800".split(
      " ",
    ),
    " ",
  );
  const text = fc.oneof(
    fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join("")),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom("", "1", "4.7"),
      text,
      fc.constantFrom(...Object.values(MEASURANDS)),
      (start, rest, measurand) => {
        const value = read(start + rest, measurand);
        return typeof value === "string"
          ? value.endsWith(measurand.advice)
          : value >= measurand.range[0] && value <= measurand.range[1];
      },
    ),
    { seed: 1, numRuns: 5000 },
  );
});

test("what a summary prints reads back as the same value", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1000, max: 9999 }),
      fc.integer({ min: -6, max: -1 }),
      fc.constantFrom(RESISTANCE, CAPACITANCE, FREQUENCY, DURATION),
      (digits, exponent, measurand) => {
        const value = Number(`${digits}e${exponent}`);
        expect(read(engineering(value, measurand.unit ?? ""), measurand)).toBe(value);
      },
    ),
    { seed: 2 },
  );
});

test.each([
  [999.96, "Ω", "1 kΩ"],
  [1.0005, "V", "1.001 V"],
  [0.0047, "F", "4700 µF"],
  [0.5, "Hz", "0.5 Hz"],
  [3600, "s", "3600 s"],
  [0, "A", "0 A"],
])("%d %s is printed as %s", (value, unit, text) => {
  expect(engineering(value, unit)).toBe(text);
});

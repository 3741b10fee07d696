import fc from "fast-check";
import { expect, test } from "vitest";
import { decimal } from "../../../math/number/index.ts";
import { isToolError } from "../../../tool/tool-error.ts";
import { valuesBetween } from "../values/e-series.ts";
import { decode } from "./decode.ts";
import { encode } from "./encode.ts";

test.each([
  ["yellow violet red gold", 4700, 5],
  ["Yellow-Purple-Silver-Gold", 0.47, 5],
  ["brownblackgoldgold", 1, 5],
  ["orange, orange, black, red, brown", 33_000, 1],
  ["red red orange", 22_000, 20],
  ["茶色・黒色・オレンジ色・金色", 10_000, 5],
  ["あお はい ちゃ ぎん", 680, 10],
  ["gold red violet yellow", 4700, 5],
  ["black", 0, null],
  ["472", 4700, null],
  ["100", 10, null],
  ["1002", 10_000, null],
  ["１０００", 100, null],
  ["4R7", 4.7, null],
  ["R22", 0.22, null],
  ["12R0", 12, null],
  ["4K7J", 4700, 5],
  ["000", 0, null],
  ["01C", 10_000, 1],
  ["68x", 49.9, 1],
  ["96Z", 0.976, 1],
])("%s is a resistor of %d Ω", (code, value, tolerance_percent) => {
  expect(decode(code, undefined)).toMatchObject({ kind: "resistor", value, tolerance_percent });
});

test.each([
  ["104", { value: 1e-7 }],
  ["473J", { value: 4.7e-8, tolerance_percent: 5 }],
  ["229", { value: 2.2e-12 }],
  ["33", { value: 33e-12 }],
  ["4n7", { value: 4.7e-9 }],
  ["4R7C", { value: 4.7e-12, tolerance_percent: null, warning: "C means ±0.25 pF." }],
  ["1H 105 Z", { value: 1e-6, voltage_v: 50, warning: "Z means +80% to -20%." }],
  ["104K 50V", { value: 1e-7, voltage_v: 50, tolerance_percent: 10 }],
  [".047", { value: 4.7e-8 }],
  ["0.1J250V", { value: 1e-7, voltage_v: 250, tolerance_percent: 5 }],
  ["228", { value: 2.2e-13, other_readings: [{ value: 0.0022 }] }],
  ["2J222K", { value: 2.2e-9, voltage_v: 630, tolerance_percent: 10 }],
])("%s on a capacitor", (code, expected) => {
  expect(decode(code, "capacitor")).toMatchObject(expected);
});

test.each([
  ["10R", [10, 1.24]],
  ["brown black black red brown", [10_000, 120]],
  ["104", [100_000, 1e-7]],
  ["yellow violet red gold", [4700]],
])("%s has the readings %j", (code, values) => {
  const { value, other_readings, warning } = decode(code, undefined);
  expect([value, ...other_readings.map((other) => other.value)]).toEqual(values);
  expect(warning !== null).toBe(values.length > 1);
});

test.each([
  ["red beige red", '"beige" is not a band colour'],
  ["red red", "3 to 6 bands, not 2"],
  ["white gold red white", "gold is not a digit"],
  ["047", "no resistor or capacitor code"],
  ["97A", "no resistor or capacitor code"],
])("%s is refused", (code, reason) => {
  expect(() => decode(code, undefined)).toThrow(reason);
});

test.each([
  ["2", 5, { bands: "red black gold gold", bands_ja: "赤黒金金", code_3_digit: "2R0" }],
  [
    "6.04k",
    1,
    { bands: "blue black yellow brown brown", other_bands: undefined, code_3_digit: undefined, code_4_digit: "6041" },
  ],
  ["4k75", undefined, { tolerance_percent: 1, eia_96: "66B" }],
  ["1k ±20%", undefined, { bands: "brown black red" }],
  ["47m", 1, { code_4_digit: "R047" }],
  ["100nF", 10, { code_3_digit: "104K" }],
  ["10uH", undefined, { bands: "brown black black silver", code_3_digit: "100K" }],
])("%s at %s%% is written", (value, tolerance, expected) => {
  expect(encode(value, undefined, tolerance ? decimal(tolerance) : undefined, undefined)).toMatchObject(expected);
});

test("six bands carry the temperature coefficient", () => {
  const { bands = "" } = encode("10k", undefined, undefined, 50);
  expect(bands).toBe("brown black black red brown red");
  expect(decode(bands, undefined)).toMatchObject({ value: 10_000, tempco_ppm: 50 });
});

test.each([
  ["resistor", [...valuesBetween("E24", 0.01, 1e8), ...valuesBetween("E96", 0.1, 1e7)]],
  ["capacitor", valuesBetween("E12", 1e-12, 1e-4)],
  ["inductor", valuesBetween("E12", 1e-7, 1e-2)],
] as const)("every marking of a standard %s reads back as its value", (kind, values) => {
  for (const value of values) {
    const { bands, bands_ja, other_bands, code_3_digit, code_4_digit, eia_96 } = encode(
      String(value),
      kind,
      undefined,
      undefined,
    );
    for (const code of [bands, bands_ja, other_bands, code_3_digit, code_4_digit, eia_96]) {
      if (code) expect(decode(code, kind).value, code).toBe(value);
    }
  }
});

test("any code is read or refused with a reason", () => {
  const piece = fc.constantFrom(
    ..."0 1 47 9 R K M J Z A n u μ red gold black grey 茶 金 - constructor".split(" "),
    " ",
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 7 }),
      fc.constantFrom(undefined, "resistor", "capacitor", "inductor" as const),
      (pieces, kind) => {
        try {
          return Number.isFinite(decode(pieces.join(""), kind).value);
        } catch (error) {
          return isToolError(error);
        }
      },
    ),
    { seed: 7, numRuns: 3000 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { parseExactJson, wasRounded } from "./exact-json.ts";

test.each([
  ['{"a":0.1234567890123456789}', { a: "0.1234567890123456789" }],
  ['{"a": -900719925474099.35}', { a: "-900719925474099.35" }],
  ['{"a":100000000000000000001}', { a: Number.POSITIVE_INFINITY }],
  ['{"a":100000000000000000000}', { a: 1e20 }],
  ['{"a":1e-400}', { a: "1e-400" }],
  ['{"a":0.0e-400}', { a: 0 }],
  [
    '{"a":"[0.1234567890123456789 \\" ,0.1234567890123456789"}',
    { a: '[0.1234567890123456789 " ,0.1234567890123456789' },
  ],
])("%s", (text, value) => expect(parseExactJson(text)).toEqual(value));

test("whatever JSON.stringify wrote is read as JSON.parse reads it", () => {
  const sameAsParse = (value: unknown) => {
    const text = JSON.stringify([value]);
    expect(parseExactJson(text)).toEqual(JSON.parse(text));
  };
  fc.assert(fc.property(fc.jsonValue(), sameAsParse), { seed: 1, numRuns: 500 });
});

test.each([
  [2 ** 53 - 1, false],
  [2 ** 53, true],
  [-(2 ** 63), true],
  [6.02214076e23, false],
  [0.1 + 0.2, false],
])("wasRounded(%d) is %s", (value, rounded) => expect(wasRounded(value)).toBe(rounded));

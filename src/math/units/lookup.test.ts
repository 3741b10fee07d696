import fc from "fast-check";
import { expect, test } from "vitest";
import { compare, integer, rational, refine } from "../number/index.ts";
import { divideMeasures, multiplyMeasures } from "./arithmetic.ts";
import { PREFIXES, takesPrefix } from "./catalogue/prefixes.ts";
import { CASELESS_SYMBOLS, SHORTHANDS } from "./catalogue/spellings.ts";
import { PHYSICAL_CONSTANTS } from "./constants.ts";
import { convert } from "./convert.ts";
import { findUnit, isUnitName, restoreUnit, storeUnit } from "./lookup.ts";
import { DEFINITIONS } from "./names.ts";
import { isQuantity, quantity } from "./quantity.ts";
import { tidy } from "./tidy.ts";
import { NO_UNIT } from "./unit.ts";

test("no name belongs to two units", () => {
  for (const { symbol, symbols, names } of DEFINITIONS) {
    for (const name of [symbol, ...(symbols?.split(", ") ?? []), ...(names?.split(", ") ?? [])]) {
      expect(findUnit(name)?.label, name).toBe(symbol);
    }
  }
});

test("every shorthand is a unit, and no constant is", () => {
  for (const name of [...SHORTHANDS.keys(), ...CASELESS_SYMBOLS])
    expect(findUnit(name)?.terms.length, name).toBeGreaterThan(0);
  expect(PHYSICAL_CONSTANTS.flatMap(({ name, aliases }) => [name, ...aliases]).filter(isUnitName)).toEqual([]);
});

test.each(["x", "a", "b", "c", "k", "n", "e", "R2", "V3", "am", "mmin", "cB", "constructor", ""])(
  "%j is no unit",
  (name) => {
    expect(isUnitName(name)).toBe(false);
  },
);

test("every prefixed unit has the prefix's size, also after it is stored", () => {
  for (const definition of DEFINITIONS) {
    const name = definition.names?.split(", ")[0];
    for (const prefix of PREFIXES.filter((each) => name && takesPrefix(definition, each))) {
      const unit = restoreUnit(JSON.parse(JSON.stringify(storeUnit(findUnit(`${prefix.names[0]}${name}`) ?? NO_UNIT))));
      const { magnitude } = convert(quantity(integer(1), unit), findUnit(definition.symbol) ?? NO_UNIT);
      const size = BigInt(prefix.base) ** BigInt(Math.abs(prefix.exponent));
      expect(compare(magnitude, prefix.exponent > 0 ? integer(size) : rational(1n, size)), unit.label).toBe(0);
    }
  }
});

test("cancelling and tidying never change a value", () => {
  const units = DEFINITIONS.flatMap(({ symbol, scale, level }) =>
    scale || level !== undefined ? [] : (findUnit(symbol) ?? []),
  );
  const exact = units.filter(({ piPower, label }) => piPower === 0 && !["rad", "sr", "lm", "lx"].includes(label));
  const anyQuantity = fc
    .tuple(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom(...exact))
    .map(([count, unit]) => quantity(integer(count), unit));
  fc.assert(
    fc.property(anyQuantity, anyQuantity, (a, b) =>
      refine(() => {
        const product = multiplyMeasures(a, b);
        const back = divideMeasures(isQuantity(product) ? tidy(product) : product, b);
        return compare(convert(back, a.unit).magnitude, a.magnitude) === 0;
      }),
    ),
    { seed: 9, numRuns: 2000 },
  );
});

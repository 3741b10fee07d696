import { data as standard } from "currency-codes";
import { expect, test } from "vitest";
import { CURRENCIES, METALS } from "../../src/toolsets/currency/currencies.ts";

const NOT_MONEY = "BOV CHE CHW COU MXV USN UYI UYW VED XBA XBB XBC XBD XSU XTS XUA XXX".split(" ");
// The package writes 0 where the standard gives no minor units.
const WITHOUT_MINOR_UNITS = [...METALS, "XDR"];

test("every currency of ISO 4217 has the standard's minor units", () => {
  const listed = standard.filter(({ code }) => ![...NOT_MONEY, ...WITHOUT_MINOR_UNITS].includes(code));
  expect(listed.map(({ code }) => [code, CURRENCIES.get(code)?.minorUnits])).toEqual(
    listed.map(({ code, digits }) => [code, digits]),
  );
});

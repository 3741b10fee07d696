import {
  add,
  decimal,
  divide,
  integer,
  ln,
  max,
  min,
  multiply,
  type Real,
  subtract,
  TWO,
} from "../../math/number/index.ts";

/** A small silicon diode, such as the 1N4148, at a fraction of a milliampere. */
export const DIODE_DROP = decimal("0.6");

export interface Astable {
  readonly r1: Real;
  readonly r2: Real;
  readonly c: Real;
  /** The supply, if there is a diode across R2. Without one the timing does not depend on it. */
  readonly diodeSupply: Real | undefined;
}

/** The voltage left across the resistors as the capacitor starts to charge, and as it ends. */
function headrooms(supply: Real): [start: Real, end: Real] {
  const third = divide(supply, integer(3));
  return [multiply(TWO, third), third];
}

function chargeThroughDiode(from: Real, to: Real): Real {
  return ln(divide(subtract(from, DIODE_DROP), subtract(to, DIODE_DROP)));
}

/** The high time over R1 × C, where the diode conducts throughout, as it does at any duty up to 50% from 3 V. */
export function diodeFactor(supply: Real): Real {
  return chargeThroughDiode(...headrooms(supply));
}

export function lowTime({ r2, c }: Astable): Real {
  return multiply(ln(TWO), multiply(r2, c));
}

export function highTime({ r1, r2, c, diodeSupply }: Astable): Real {
  const both = add(r1, r2);
  if (!diodeSupply) return multiply(ln(TWO), multiply(both, c));
  // The diode stops conducting once R2's share of the headroom is less than its drop.
  const [start, end] = headrooms(diodeSupply);
  const handover = min(max(divide(multiply(DIODE_DROP, both), r2), end), start);
  return multiply(c, add(multiply(r1, chargeThroughDiode(start, handover)), multiply(both, ln(divide(handover, end)))));
}

/** With no diode, ln 2 and C cancel, and the share of the period that the output is high is exact. */
export function plainDuty({ r1, r2 }: Astable): Real {
  return divide(add(r1, r2), add(r1, multiply(TWO, r2)));
}

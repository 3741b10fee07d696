import { domainError } from "../errors.ts";
import { compare, ONE, type Real, sign } from "../number/index.ts";
import type { Parameter } from "./builtin.ts";
import { asReal, asWhole } from "./parameters.ts";

export function restricted(holds: (x: Real) => boolean, demand: string): Parameter<Real, "item"> {
  return {
    manner: "item",
    read(value, subject) {
      const x = asReal(value, subject);
      if (!holds(x)) throw domainError(`${subject} must be ${demand}.`);
      return x;
    },
  };
}

export const positive = restricted((x) => sign(x) > 0, "above 0");

export const nonNegative = restricted((x) => sign(x) >= 0, "at least 0");

export const probability = restricted((p) => sign(p) >= 0 && compare(p, ONE) <= 0, "from 0 to 1, such as 0.95 or 95%");

/** For a quantile, which is infinite at 0 or 1. */
export const innerProbability = restricted(
  (p) => sign(p) > 0 && compare(p, ONE) < 0,
  "above 0 and below 1, such as 0.95 or 95%",
);

export const count: Parameter<bigint, "item"> = {
  manner: "item",
  read(value, subject) {
    const n = asWhole(value, subject);
    if (n < 0n) throw domainError(`${subject} must be at least 0.`);
    return n;
  },
};

import type { Real } from "../../math/number/index.ts";
import { multiply, TWO } from "../../math/number/index.ts";
import { isAbove } from "./report.ts";
import { engineering } from "./values/notation.ts";

/** The ratings that resistors are sold in, in watts. */
const RATINGS = [1 / 16, 1 / 10, 1 / 8, 1 / 4, 1 / 2, 1, 2, 3, 5, 10, 20, 50, 100];

/** The smallest rating of at least twice the power, which keeps a resistor cool. */
export function ratingFor(power: Real): string {
  const needed = multiply(TWO, power);
  const rating = RATINGS.find((watts) => !isAbove(needed, watts));
  if (rating === undefined) return `${engineering(needed, "W")} or more`;
  return `${rating < 1 ? `1/${1 / rating}` : rating} W or more`;
}

export function powerWarning(part: string, power: Real): string | false {
  return (
    isAbove(power, 1 / 4) &&
    `${part} dissipates ${engineering(power, "W")}, past the rating of a common 1/4 W part: use one of ${ratingFor(power)}.`
  );
}

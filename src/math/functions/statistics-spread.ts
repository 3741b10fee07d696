import { charge } from "../budget.ts";
import { domainError } from "../errors.ts";
import { add, divide, integer, multiply, type Real, sqrt, square, subtract, sum, ZERO } from "../number/index.ts";
import { differenceUnit } from "../units/temperature.ts";
import { unitPower } from "../units/unit.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { likeValues, withUnit } from "./like-values.ts";
import { items } from "./parameters.ts";

export function meanOf(values: readonly Real[]): Real {
  charge(100 * values.length);
  return divide(sum(values), integer(values.length));
}

/** The sum of (x - mean x)(y - mean y). The one-pass formula cancels, which costs exact arithmetic nothing. */
export function coMoment(xs: readonly Real[], ys: readonly Real[]): Real {
  let products: Real = ZERO;
  xs.forEach((x, index) => {
    charge(400);
    products = add(products, xs === ys ? square(x) : multiply(x, ys[index] as Real));
  });
  const total = sum(xs);
  return subtract(products, divide(multiply(total, xs === ys ? total : sum(ys)), integer(xs.length)));
}

/** `lost` is 1 for a sample and 0 for a population. */
export function varianceOf(values: readonly Real[], lost: number): Real {
  if (values.length <= lost)
    throw domainError(`This needs at least ${lost === 0 ? "one value" : "two values, as it is of a sample"}.`);
  return divide(coMoment(values, values), integer(values.length - lost));
}

/** `power` is that of the values' unit in the result. */
function spread(
  names: string,
  help: string,
  result: string,
  power: 1 | 2,
  summarise: (values: readonly Real[]) => Real,
): Builtin {
  const [name = "", ...aliases] = names.split(" ");
  return builtin({
    name,
    aliases,
    parameters: { values: items },
    help,
    example: [`${name}([2, 4, 4, 4, 5, 5, 7, 9])`, result],
    evaluate({ values }) {
      const { magnitudes, unit } = likeValues(values, name);
      return withUnit(summarise(magnitudes), unit && unitPower(differenceUnit(unit), power));
    },
  });
}

export const spreadBuiltins: readonly Builtin[] = [
  spread("stdev stdev.s sd", "The standard deviation of a sample.", "2.1380899352994", 1, (xs) =>
    sqrt(varianceOf(xs, 1)),
  ),
  spread("pstdev stdev.p stdevp", "The standard deviation of a population.", "2", 1, (xs) => sqrt(varianceOf(xs, 0))),
  spread("variance var.s 不偏分散", "The variance of a sample.", "4.57142857142857", 2, (xs) => varianceOf(xs, 1)),
  spread("pvariance var.p varp 母分散", "The variance of a population.", "4", 2, (xs) => varianceOf(xs, 0)),
  spread("sem stderr", "The standard error of the mean.", "0.755928946018454", 1, (xs) =>
    sqrt(divide(varianceOf(xs, 1), integer(xs.length))),
  ),
];

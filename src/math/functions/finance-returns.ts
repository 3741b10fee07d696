// Rates of return. There may be none or several, so each search finds them all.
import type { Formula, Range } from "../calculus/pieces.ts";
import { evaluatePolynomial } from "../calculus/polynomial.ts";
import { positiveRootsOf } from "../calculus/polynomial-roots.ts";
import { findRoots } from "../calculus/roots.ts";
import { MathError } from "../errors.ts";
import {
  add,
  divide,
  estimate,
  exp,
  integer,
  isZero,
  ln,
  multiply,
  negate,
  ONE,
  print,
  type Real,
  sign,
  subtract,
  sum,
  toBigInt,
  ZERO,
} from "../number/index.ts";
import type { Context } from "./builtin.ts";
import { futureValue, type Loan, presentValue } from "./finance-annuity.ts";

/** Where there is no polynomial to solve, ln(1 + rate) is searched this far: rates from -99.9999% to 10^8 %. */
const REACH = integer(14);
const MAX_POLYNOMIAL_PERIODS = 600n;

/** The value of the flows at the time of the first. */
export function discounted(rate: Real, flows: readonly Real[]): Real {
  return evaluatePolynomial(flows, divide(ONE, add(ONE, rate)));
}

export function discountedByYears(rate: Real, flows: readonly Real[], years: readonly Real[]): Real {
  return continuouslyDiscounted(ln(add(ONE, rate)), flows, years);
}

function continuouslyDiscounted(force: Real, flows: readonly Real[], years: readonly Real[]): Real {
  return sum(flows.map((flow, k) => multiply(flow, exp(negate(multiply(force, years[k] as Real))))));
}

export function requireBothSigns(flows: readonly Real[]): void {
  if (flows.some((flow) => sign(flow) > 0) && flows.some((flow) => sign(flow) < 0)) return;
  throw new MathError(
    "no_solution",
    "A rate of return needs money going both ways. Write what is paid out as negative.",
  );
}

export function internalRates(flows: readonly Real[]): Real[] {
  requireBothSigns(flows);
  const trimmed = flows.slice(
    flows.findIndex((flow) => !isZero(flow)),
    flows.findLastIndex((flow) => !isZero(flow)) + 1,
  );
  // Times (1 + rate)^n, the present value is a polynomial in 1 + rate.
  return positiveRootsOf(trimmed.toReversed()).map((root) => subtract(root, ONE));
}

/** The rate whose continuous equivalent, ln(1 + rate), is `force`. */
function toRate(force: Real): Real {
  return subtract(exp(force), ONE);
}

function ratesFromForce(balance: Formula, range: Range): Real[] {
  return findRoots(balance, range).roots.map(toRate);
}

export function datedRates(flows: readonly Real[], years: readonly Real[]): Real[] {
  requireBothSigns(flows);
  return ratesFromForce((force) => continuouslyDiscounted(force, flows, years), [negate(REACH), REACH]);
}

export function loanRates(loan: Omit<Loan, "rate">): Real[] {
  const { pmt, pv, fv, type } = loan;
  const periods = toBigInt(loan.nper);
  if (periods !== undefined && periods <= MAX_POLYNOMIAL_PERIODS) {
    const between = Array.from({ length: Number(periods) - 1 }, () => pmt);
    return internalRates(type === 1 ? [add(pv, pmt), ...between, fv] : [pv, ...between, add(pmt, fv)]);
  }
  requireBothSigns([pmt, pv, fv]);
  // Each sign of rate takes the form of the balance in which nothing grows without bound.
  const falling = ratesFromForce(
    (force) => subtract(futureValue({ ...loan, rate: toRate(force) }), fv),
    [negate(REACH), ZERO],
  );
  const rising = ratesFromForce((force) => subtract(presentValue({ ...loan, rate: toRate(force) }), pv), [ZERO, REACH]);
  return [...falling.filter((rate) => !isZero(rate)), ...rising];
}

/** The rate nearest the guess, with a warning that lists them all where there are several. */
export function chooseRate(rates: readonly Real[], guess: Real, context: Context): Real {
  if (rates.length === 0) throw new MathError("no_solution", "No rate above -100% makes these cash flows balance.");
  const distance = (rate: Real): number => Math.abs(estimate(rate) - estimate(guess));
  if (rates.length > 1) {
    const all = rates.map((rate) => print(rate, 6).text).join(", ");
    context.warn(
      `Several rates make these cash flows balance: about ${all}. This is the one nearest the guess, ${print(guess, 6).text}.`,
    );
  }
  return rates.reduce((best, rate) => (distance(rate) < distance(best) ? rate : best));
}

// Rates of return. There may be none or several, so each search finds them all.
import type { Formula } from "../calculus/pieces.ts";
import { evaluatePolynomial } from "../calculus/polynomial.ts";
import { positiveRootsOf } from "../calculus/polynomial-roots.ts";
import { findRoots } from "../calculus/roots.ts";
import { MathError } from "../errors.ts";
import {
  abs,
  add,
  compare,
  divide,
  estimate,
  exp,
  isSame,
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
  toBall,
  toBigInt,
  ZERO,
} from "../number/index.ts";
import { upperEnd } from "../number/interval.ts";
import type { Context } from "./builtin.ts";
import type { Loan } from "./finance-annuity.ts";

interface Flow {
  readonly amount: Real;
  readonly time: Real;
}

/** Up to here a rate is a root of a polynomial, which may come out exact. Beyond, a search is quicker. */
const MAX_POLYNOMIAL_PERIODS = 100n;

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

/** The flows that are not zero in order of time, with those at one time joined. */
function netFlows(flows: readonly Real[], times: readonly Real[]): Flow[] {
  const inOrder = flows
    .map((amount, k) => ({ amount, time: times[k] as Real }))
    .sort((a, b) => compare(a.time, b.time));
  const net: Flow[] = [];
  for (const { amount, time } of inOrder) {
    const earlier = net.length > 0 && isSame((net.at(-1) as Flow).time, time) ? net.pop() : undefined;
    net.push({ amount: add(earlier?.amount ?? ZERO, amount), time });
  }
  return net.filter(({ amount }) => !isZero(amount));
}

/** The values of ln(1 + rate), from 0 up, at which the flows balance. `balance` is any formula with those roots. */
function risingForces([first, second, ...later]: readonly Flow[], balance: Formula): Real[] {
  if (!first || !second) return [];
  const total = sum([first, second, ...later].map(({ amount }) => abs(amount)));
  // Beyond this the first flow outweighs all the others together, even if they came as soon as the second.
  const reach = divide(ln(divide(total, abs(first.amount))), subtract(second.time, first.time));
  return findRoots(balance, [ZERO, add(upperEnd(toBall(reach)), ONE)]).roots;
}

/** A negative rate is a positive one with time running backwards. */
function ratesOf(forwards: readonly Real[], backwards: readonly Real[]): Real[] {
  const falling = backwards.filter((force) => !isZero(force)).map(negate);
  return [...falling.reverse(), ...forwards].map((force) => subtract(exp(force), ONE));
}

export function datedRates(flows: readonly Real[], years: readonly Real[]): Real[] {
  requireBothSigns(flows);
  const forces = (times: readonly Real[]): Real[] => {
    const net = netFlows(flows, times);
    const amounts = net.map(({ amount }) => amount);
    const delays = net.map(({ time }) => subtract(time, (net[0] as Flow).time));
    return risingForces(net, (force) => continuouslyDiscounted(force, amounts, delays));
  };
  return ratesOf(forces(years), forces(years.map(negate)));
}

export function loanRates({ nper, pmt, pv, fv, type }: Omit<Loan, "rate">): Real[] {
  const [opening, closing] = type === 1 ? [add(pv, pmt), fv] : [pv, add(pmt, fv)];
  const periods = toBigInt(nper);
  if (periods !== undefined && periods <= MAX_POLYNOMIAL_PERIODS) {
    return internalRates([opening, ...Array.from({ length: Number(periods) - 1 }, () => pmt), closing]);
  }
  requireBothSigns([pmt, pv, fv]);
  // The flows less the same flows one period later are only four. They balance at the same rates, and also at 0.
  const forces = (first: Real, last: Real): Real[] => {
    const changes = [first, subtract(pmt, first), subtract(last, pmt), negate(last)];
    return risingForces(netFlows(changes, [ZERO, ONE, nper, add(nper, ONE)]), (force) => {
      const [once, throughout] = [exp(negate(force)), exp(negate(multiply(force, nper)))];
      const ends = multiply(subtract(ONE, once), add(first, multiply(last, throughout)));
      return add(ends, multiply(pmt, subtract(once, throughout)));
    });
  };
  const isEven = isZero(sum([pv, multiply(pmt, nper), fv]));
  return ratesOf(forces(opening, closing), forces(closing, opening)).filter((rate) => isEven || !isZero(rate));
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

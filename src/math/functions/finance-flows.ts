import { domainError } from "../errors.ts";
import {
  add,
  divide,
  integer,
  max,
  min,
  multiply,
  negate,
  ONE,
  type Real,
  rational,
  root,
  subtract,
  ZERO,
} from "../number/index.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { growth } from "./finance-annuity.ts";
import { guess, rate } from "./finance-loans.ts";
import {
  chooseRate,
  datedRates,
  discounted,
  discountedByYears,
  internalRates,
  requireBothSigns,
} from "./finance-returns.ts";
import { date, list, realList, reals } from "./parameters.ts";
import type { List } from "./value.ts";

/** Years since the first date, at 365 days each as in spreadsheets. */
function yearsOf(dates: List, values: readonly Real[]): Real[] {
  if (dates.length !== values.length) {
    throw domainError(`There are ${values.length} values and ${dates.length} dates. Give one date for each value.`);
  }
  const days = dates.map((item) => date.read(item, "Each of dates").day);
  return days.map((day) => rational(BigInt(day - (days[0] as number)), 365n));
}

function modifiedRate(values: readonly Real[], financeRate: Real, reinvestRate: Real): Real {
  requireBothSigns(values);
  const periods = integer(values.length - 1);
  const costs = values.map((value) => negate(min(value, ZERO)));
  const gains = values.map((value) => max(value, ZERO));
  const gainsAtEnd = multiply(discounted(reinvestRate, gains), growth(reinvestRate, periods));
  return subtract(root(divide(gainsAtEnd, discounted(financeRate, costs)), periods), ONE);
}

export const cashFlowBuiltins: readonly Builtin[] = [
  builtin({
    name: "npv",
    parameters: { rate, values: reals },
    help: "Net present value. As in spreadsheets the first value is one period away, so add today's outlay yourself.",
    example: ["npv(0.1, [550, 605]) - 900", "100"],
    evaluate: ({ rate, values }) => divide(discounted(rate, values), add(ONE, rate)),
  }),
  builtin({
    name: "np.npv",
    aliases: ["npf.npv", "numpy.npv", "numpy_financial.npv"],
    parameters: { rate, values: reals },
    help: "Net present value as NumPy has it: the first value is today.",
    example: ["np.npv(0.1, [-900, 550, 605])", "100"],
    evaluate: ({ rate, values }) => discounted(rate, values),
  }),
  builtin({
    name: "irr",
    parameters: { values: realList, guess },
    help: "Internal rate of return for each period. Where there are several it lists them, and gives the nearest to `guess`.",
    example: ["irr([-1000, 550, 605])", "0.1"],
    evaluate: ({ values, guess }, context) => chooseRate(internalRates(values), guess, context),
  }),
  builtin({
    name: "mirr",
    parameters: { values: realList, finance_rate: rate, reinvest_rate: rate },
    help: "Modified internal rate of return.",
    example: ["mirr([-1000, 400, 500, 600], 0.1, 0.12)", "0.184466458523966"],
    evaluate: (flows) => modifiedRate(flows.values, flows.finance_rate, flows.reinvest_rate),
  }),
  builtin({
    name: "xnpv",
    parameters: { rate, values: realList, dates: list },
    help: "Net present value on the first date, at a yearly rate, of values on any dates.",
    example: ["xnpv(0.1, [-1000, 1210], [2027-01-01, 2028-01-01])", "100"],
    evaluate: ({ rate, values, dates }) => discountedByYears(rate, values, yearsOf(dates, values)),
  }),
  builtin({
    name: "xirr",
    parameters: { values: realList, dates: list, guess },
    help: "Yearly rate of return of values on any dates.",
    example: ["xirr([-1000, 1100], [2027-01-01, 2027-07-01])", "0.211912979946836"],
    evaluate: ({ values, dates, guess }, context) =>
      chooseRate(datedRates(values, yearsOf(dates, values)), guess, context),
  }),
];

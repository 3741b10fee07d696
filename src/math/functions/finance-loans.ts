import { compare, decimal, divide, MINUS_ONE, multiply, ONE, root, subtract, ZERO } from "../number/index.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { futureValue, growth, payment, paymentParts, periodCount, presentValue } from "./finance-annuity.ts";
import { chooseRate, loanRates } from "./finance-returns.ts";
import { optional, real, wholeBetween } from "./parameters.ts";
import { positive, restricted } from "./parameters-restricted.ts";

export const rate = restricted((x) => compare(x, MINUS_ONE) > 0, "above -100%");
export const guess = optional(real, decimal("0.1"));
const amount = optional(real, ZERO);
const type = optional(wholeBetween(0, 1), 0);

export const loanBuiltins: readonly Builtin[] = [
  builtin({
    name: "pmt",
    parameters: { rate, nper: real, pv: real, fv: amount, type },
    help: "Payment for each period, at a rate for each period. Money paid out is negative; type 1 pays at the start.",
    example: ["pmt(0.06/12, 360, 200000)", "-1199.1010503055"],
    evaluate: payment,
  }),
  builtin({
    name: "pv",
    parameters: { rate, nper: real, pmt: real, fv: amount, type },
    help: "Present value of level payments and a final sum. Money paid out is negative.",
    example: ["pv(0.05, 10, -1000)", "7721.73492918481"],
    evaluate: presentValue,
  }),
  builtin({
    name: "fv",
    parameters: { rate, nper: real, pmt: real, pv: amount, type },
    help: "Future value of level payments and a starting sum. Money paid out is negative.",
    example: ["fv(0.1, 3, -100)", "331"],
    evaluate: futureValue,
  }),
  builtin({
    name: "nper",
    parameters: { rate, pmt: real, pv: real, fv: amount, type },
    help: "Number of periods that level payments take. Money paid out is negative.",
    example: ["nper(0.01, -100, 1000)", "10.5886444594232"],
    evaluate(loan, context) {
      const periods = periodCount(loan);
      if (compare(periods, ZERO) < 0)
        context.warn("A negative count lies in the past. Check that money paid out is negative.");
      return periods;
    },
  }),
  builtin({
    name: "rate",
    parameters: { nper: positive, pmt: real, pv: real, fv: amount, type, guess },
    help: "Interest rate for each period. Money paid out is negative.",
    example: ["rate(48, -200, 8000)", "0.00770147248820204"],
    evaluate: (loan, context) => chooseRate(loanRates(loan), loan.guess, context),
  }),
  builtin({
    name: "ipmt",
    parameters: { rate, per: real, nper: real, pv: real, fv: amount, type },
    help: "Interest in the payment of period `per`, counted from 1.",
    example: ["ipmt(0.06/12, 1, 360, 200000)", "-1000"],
    evaluate: (loan) => paymentParts(loan, loan.per, loan.per).interest,
  }),
  builtin({
    name: "ppmt",
    parameters: { rate, per: real, nper: real, pv: real, fv: amount, type },
    help: "Principal in the payment of period `per`, counted from 1.",
    example: ["ppmt(0.06/12, 1, 360, 200000)", "-199.101050305505"],
    evaluate: (loan) => paymentParts(loan, loan.per, loan.per).principal,
  }),
  builtin({
    name: "cumipmt",
    parameters: { rate, nper: real, pv: real, first: real, last: real, type },
    help: "Interest paid from the first period to the last, both included.",
    example: ["cumipmt(0.09/12, 360, 125000, 13, 24)", "-11135.2321307508"],
    evaluate: (loan) => paymentParts({ ...loan, fv: ZERO }, loan.first, loan.last).interest,
  }),
  builtin({
    name: "cumprinc",
    parameters: { rate, nper: real, pv: real, first: real, last: real, type },
    help: "Principal repaid from the first period to the last, both included.",
    example: ["cumprinc(0.09/12, 360, 125000, 13, 24)", "-934.107123420898"],
    evaluate: (loan) => paymentParts({ ...loan, fv: ZERO }, loan.first, loan.last).principal,
  }),
  builtin({
    name: "effect",
    parameters: { rate, periods: positive },
    help: "Effective yearly rate of a nominal one that is compounded `periods` times a year.",
    example: ["effect(0.1, 2)", "0.1025"],
    evaluate: ({ rate, periods }) => subtract(growth(divide(rate, periods), periods), ONE),
  }),
  builtin({
    name: "nominal",
    parameters: { rate, periods: positive },
    help: "Nominal yearly rate that gives an effective one when compounded `periods` times a year.",
    example: ["nominal(0.1025, 2)", "0.1"],
    evaluate: ({ rate, periods }) => multiply(periods, subtract(growth(rate, divide(ONE, periods)), ONE)),
  }),
  builtin({
    name: "rri",
    parameters: { nper: positive, pv: positive, fv: positive },
    help: "Compound growth rate (CAGR) that takes pv to fv in nper periods.",
    example: ["rri(2, 100, 121)", "0.1"],
    evaluate: ({ nper, pv, fv }) => subtract(root(divide(fv, pv), nper), ONE),
  }),
];

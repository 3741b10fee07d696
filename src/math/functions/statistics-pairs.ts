// Statistics of two lists whose items go in pairs.
import { domainError } from "../errors.ts";
import { divide, integer, isZero, multiply, type Real, sqrt, square, subtract } from "../number/index.ts";
import { requireSameLength } from "./broadcast.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { realList } from "./parameters.ts";
import { coMoment, meanOf } from "./statistics-spread.ts";
import { fields } from "./value.ts";

type Sample = readonly Real[];

function pairedMoment(x: Sample, y: Sample): Real {
  requireSameLength(x, y);
  if (x.length < 2) throw domainError("This needs at least two pairs of values.");
  return coMoment(x, y);
}

function variation(values: Sample): Real {
  const moment = coMoment(values, values);
  if (isZero(moment)) throw domainError("All values of one list are the same, so nothing varies with them.");
  return moment;
}

function correlationOf(x: Sample, y: Sample): Real {
  return divide(pairedMoment(x, y), sqrt(multiply(variation(x), variation(y))));
}

function lineThrough(x: Sample, y: Sample): { slope: Real; intercept: Real } {
  const slope = divide(pairedMoment(x, y), variation(x));
  return { slope, intercept: subtract(meanOf(y), multiply(slope, meanOf(x))) };
}

const X_THEN_Y = { x: realList, y: realList };
const Y_THEN_X = { y: realList, x: realList };

export const pairBuiltins: readonly Builtin[] = [
  builtin({
    name: "correlation",
    aliases: ["correl", "corr", "cor", "pearson", "相関係数"],
    parameters: X_THEN_Y,
    help: "Pearson's correlation coefficient.",
    example: ["correlation([1, 2, 3], [1, 3, 2])", "0.5"],
    evaluate: ({ x, y }) => correlationOf(x, y),
  }),
  builtin({
    name: "rsq",
    parameters: Y_THEN_X,
    help: "The square of the correlation.",
    example: ["rsq([1, 3, 2], [1, 2, 3])", "0.25"],
    evaluate: ({ x, y }) => square(correlationOf(x, y)),
  }),
  builtin({
    name: "covariance",
    aliases: ["covariance.s", "cov"],
    parameters: X_THEN_Y,
    help: "The covariance of a sample.",
    example: ["covariance([1, 2, 3], [2, 4, 6])", "2"],
    evaluate: ({ x, y }) => divide(pairedMoment(x, y), integer(x.length - 1)),
  }),
  builtin({
    name: "pcovariance",
    aliases: ["covariance.p", "covar"],
    parameters: X_THEN_Y,
    help: "The covariance of a population.",
    example: ["pcovariance([1, 3], [2, 6])", "2"],
    evaluate: ({ x, y }) => divide(pairedMoment(x, y), integer(x.length)),
  }),
  builtin({
    name: "linear_regression",
    aliases: ["linregress", "linreg"],
    parameters: X_THEN_Y,
    help: "The least-squares line. x comes first, as in Python.",
    example: ["linear_regression([1, 2, 3], [3, 5, 7])", "{slope: 2, intercept: 1}"],
    evaluate: ({ x, y }) => fields(lineThrough(x, y)),
  }),
  ...(["slope", "intercept"] as const).map((name) =>
    builtin({
      name,
      parameters: Y_THEN_X,
      help: `The ${name} of the least-squares line. y comes first, as in a spreadsheet.`,
      example: [`${name}([4, 6, 8], [1, 2, 3])`, "2"],
      evaluate({ x, y }, context) {
        context.warn(`${name}() takes the y values first and the x values second.`);
        return lineThrough(x, y)[name];
      },
    }),
  ),
];

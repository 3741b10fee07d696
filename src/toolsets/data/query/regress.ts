import { charge } from "../../../math/budget.ts";
import { domainError, MathError } from "../../../math/errors.ts";
import { requireSameLength } from "../../../math/functions/broadcast.ts";
import { builtin, type Parameter } from "../../../math/functions/builtin.ts";
import { inverse, type Matrix, type Vector } from "../../../math/functions/elimination.ts";
import { realList } from "../../../math/functions/parameters.ts";
import { type Fields, fields } from "../../../math/functions/value.ts";
import {
  add,
  divide,
  integer,
  isZero,
  multiply,
  ONE,
  type Real,
  sqrt,
  square,
  subtract,
  sum,
  ZERO,
} from "../../../math/number/index.ts";

const realLists: Parameter<readonly Vector[], "rest"> = {
  manner: "rest",
  read: (values, subject) => values.map((value) => realList.read(value, subject)),
};

export const regress = builtin({
  name: "regress",
  aliases: ["linest", "ols"],
  parameters: { y: realList, terms: realLists },
  help: "Least squares, with an intercept. The intercept comes first among the coefficients.",
  example: ["regress(y, x, x^2)", ""],
  evaluate: ({ y, terms }) => leastSquares(y, terms),
});

/** By the normal equations. They square the condition number, which costs exact arithmetic nothing. */
function leastSquares(y: Vector, terms: readonly Vector[]): Fields {
  for (const term of terms) requireSameLength(y, term);
  const design = [y.map(() => ONE), ...terms];
  const freedom = y.length - design.length;
  if (freedom < 0) throw domainError(`${design.length} coefficients need as many rows, and there are ${y.length}.`);

  const unscaledCovariance = invert(gramMatrix(design));
  const moments = design.map((term) => dot(term, y));
  const coefficients = unscaledCovariance.map((row) => dot(row, moments));
  const squares = dot(y, y);
  const residual = subtract(squares, dot(coefficients, moments));
  const variation = subtract(squares, divide(square(sum(y)), integer(y.length)));
  const variance = freedom > 0 ? divide(residual, integer(freedom)) : undefined;
  return fields({
    coefficients,
    ...(variance && {
      standard_errors: unscaledCovariance.map((row, at) => sqrt(multiply(variance, row[at] as Real))),
    }),
    ...(!isZero(variation) && { r_squared: subtract(ONE, divide(residual, variation)) }),
    ...(variance && { residual_sd: sqrt(variance) }),
  });
}

function dot(a: Vector, b: Vector): Real {
  return a.reduce((total: Real, item, index) => {
    charge(100);
    return add(total, multiply(item, b[index] as Real));
  }, ZERO);
}

function gramMatrix(design: readonly Vector[]): Matrix {
  const lower = design.map((a, row) => design.slice(0, row + 1).map((b) => dot(a, b)));
  return design.map((_, row) => design.map((_, column) => (lower[row]?.[column] ?? lower[column]?.[row]) as Real));
}

function invert(gram: Matrix): Matrix {
  try {
    return inverse(gram);
  } catch (error) {
    if (!(error instanceof MathError) || error.code !== "singular_matrix") throw error;
    throw domainError("One term is constant, or follows from the others, so no fit is the best. Leave it out.");
  }
}

// Built-ins that rest on both matrices and equations.
import { polynomialRoots } from "../calculus/polynomial-roots.ts";
import { domainError } from "../errors.ts";
import { add, divide, integer, negate, ONE, type Real, subtract, ZERO } from "../number/index.ts";
import { type Builtin, builtin, type Parameter } from "./builtin.ts";
import { identity, type Matrix, solveLinear, type Vector } from "./elimination.ts";
import { product, squareMatrix, traceOf, transpose } from "./matrix-products.ts";
import { realList } from "./parameters.ts";
import { fields } from "./value.ts";

/** The parser lets only linear ones through. */
const equations: Parameter<(point: Vector) => Vector, "formula"> = {
  manner: "formula",
  read: (at, subject) => (point) => realList.read(at(point), subject),
};

const unknowns: Parameter<readonly string[], "variables"> = { manner: "variables", read: (names) => names };

/** The coefficients of det(xI - A) from the constant up, by the Faddeev–LeVerrier recurrence. */
function characteristicPolynomial(A: Matrix): Real[] {
  const coefficients: Real[] = [ONE];
  let adjugate = identity(A.length);
  for (let k = 1; k <= A.length; k++) {
    const next = product(A, adjugate);
    const coefficient = divide(traceOf(next), integer(-k));
    coefficients.unshift(coefficient);
    adjugate = next.map((row, i) => row.map((entry, j) => (i === j ? add(entry, coefficient) : entry)));
  }
  return coefficients;
}

export const linearAlgebraBuiltins: readonly Builtin[] = [
  builtin({
    name: "solve_linear",
    parameters: { equations, unknowns },
    help: "Solves linear equations in several unknowns. solve() takes the same arguments.",
    example: ["solve([3x + 2y = 16, x - y = 2], [x, y])", "{x: 4, y: 2}"],
    evaluate(args) {
      // A linear function is known from its values at the origin and one step along each axis.
      const atOrigin = args.equations(args.unknowns.map(() => ZERO));
      const columns = identity(args.unknowns.length).map((axis) =>
        args.equations(axis).map((value, row) => subtract(value, atOrigin[row] as Real)),
      );
      const solution = solveLinear(transpose(columns), atOrigin.map(negate));
      return fields(Object.fromEntries(args.unknowns.map((name, index) => [name, solution[index] as Real])));
    },
  }),
  builtin({
    name: "eigenvalues",
    aliases: ["eigvals", "eigenvals", "eig", "固有値"],
    parameters: { A: squareMatrix },
    help: "The distinct real eigenvalues, rising.",
    example: ["eigenvalues([[2, 1], [1, 2]])", "[1, 3]"],
    evaluate({ A }, context) {
      const { roots, isProved } = polynomialRoots(characteristicPolynomial(A));
      if (roots.length === 0) throw domainError("The matrix has no real eigenvalue, and numbers are real here.");
      if (roots.length < A.length) context.warn("The other eigenvalues repeat these, or are not real.");
      if (!isProved) context.warn("One eigenvalue is a root to every digit tried, but is not proved real.");
      return roots;
    },
  }),
];

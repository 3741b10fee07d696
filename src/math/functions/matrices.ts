import { integer, sqrt, square, sum } from "../number/index.ts";
import { pairwise } from "./broadcast.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { determinant, identity, inverse, rankOf, reducedEchelon, solveLinear, solveMatrix } from "./elimination.ts";
import { inOneUnit } from "./like-values.ts";
import { linearAlgebraBuiltins } from "./linear-algebra.ts";
import { total } from "./lists.ts";
import {
  asMatrix,
  isMatrix,
  matrix,
  matrixPower,
  matrixProduct,
  shapeError,
  squareMatrix,
  traceOf,
  transpose,
} from "./matrix-products.ts";
import { applyOperator } from "./operators.ts";
import { flatten, list, realList, whole, wholeBetween } from "./parameters.ts";
import type { List, Value } from "./value.ts";

function cross(a: List, b: List): List {
  if (a.length !== 3 || b.length !== 3) throw shapeError("cross() takes two lists of three values.");
  const times = (i: number, j: number): Value => applyOperator("*", a[i % 3] as Value, b[j % 3] as Value);
  return [0, 1, 2].map((axis) => applyOperator("-", times(axis + 1, axis + 2), times(axis + 2, axis + 1)));
}

export const matrixBuiltins: readonly Builtin[] = [
  builtin({
    name: "det",
    aliases: ["determinant", "mdeterm", "行列式"],
    parameters: { A: squareMatrix },
    help: "The determinant.",
    example: ["det([[1, 2], [3, 4]])", "-2"],
    evaluate: ({ A }) => determinant(A),
  }),
  builtin({
    name: "inv",
    aliases: ["inverse", "minverse", "逆行列"],
    parameters: { A: squareMatrix },
    help: "The inverse matrix.",
    example: ["inv([[1, 2], [3, 4]])", "[[-2, 1], [1.5, -0.5]]"],
    evaluate: ({ A }) => inverse(A),
  }),
  builtin({
    name: "linsolve",
    aliases: ["lusolve", "np.linalg.solve", "linalg.solve", "scipy.linalg.solve"],
    parameters: { A: squareMatrix, b: list },
    help: "The x for which A * x = b.",
    example: ["linsolve([[1, 1], [1, -1]], [10, 2])", "[6, 4]"],
    evaluate({ A, b }) {
      if (b.length !== A.length)
        throw shapeError(`b in linsolve() needs one value for each of the ${A.length} rows of A.`);
      const subject = "b in linsolve()";
      return isMatrix(b) ? solveMatrix(A, asMatrix(b, subject)) : solveLinear(A, realList.read(b, subject));
    },
  }),
  builtin({
    name: "transpose",
    parameters: { A: list },
    help: "The rows as columns.",
    example: ["transpose([[1, 2], [3, 4]])", "[[1, 3], [2, 4]]"],
    evaluate: ({ A }) => transpose(asMatrix(isMatrix(A) ? A : [A], "A in transpose()")),
  }),
  builtin({
    name: "rank",
    aliases: ["matrix_rank"],
    parameters: { A: matrix },
    help: "How many rows are independent.",
    example: ["rank([[1, 2], [2, 4]])", "1"],
    evaluate: ({ A }) => integer(rankOf(A)),
  }),
  builtin({
    name: "rref",
    parameters: { A: matrix },
    help: "The reduced row echelon form.",
    example: ["rref([[1, 1, 10], [1, -1, 2]])", "[[1, 0, 6], [0, 1, 4]]"],
    evaluate: ({ A }) => reducedEchelon(A),
  }),
  builtin({
    name: "trace",
    parameters: { A: squareMatrix },
    help: "The sum of the diagonal.",
    example: ["trace([[1, 2], [3, 4]])", "5"],
    evaluate: ({ A }) => traceOf(A),
  }),
  builtin({
    name: "identity",
    aliases: ["eye", "munit"],
    parameters: { size: wholeBetween(1, 1000) },
    help: "The identity matrix.",
    example: ["identity(2)", "[[1, 0], [0, 1]]"],
    evaluate: ({ size }) => identity(size),
  }),
  builtin({
    name: "dot",
    aliases: ["matmul", "mmult", "内積"],
    parameters: { a: list, b: list },
    help: "The dot product of two lists, or the product of matrices, which is also A * B.",
    example: ["dot([1, 2, 3], [4, 5, 6])", "32"],
    evaluate: ({ a, b }) =>
      isMatrix(a) || isMatrix(b) ? matrixProduct(a, b) : total(pairwise(a, b, (x, y) => applyOperator("*", x, y))),
  }),
  builtin({
    name: "cross",
    aliases: ["外積"],
    parameters: { a: list, b: list },
    help: "The cross product.",
    example: ["cross([1, 0, 0], [0, 1, 0])", "[0, 0, 1]"],
    evaluate: ({ a, b }) => cross(a, b),
  }),
  builtin({
    name: "norm",
    parameters: { v: list },
    help: "The Euclidean length of a list, or the Frobenius norm of a matrix.",
    example: ["norm([2, 3, 6])", "7"],
    evaluate: ({ v }) => inOneUnit(flatten(v), "norm", (entries) => sqrt(sum(entries.map(square)))),
  }),
  builtin({
    name: "matrix_power",
    parameters: { A: list, n: whole },
    help: "A multiplied by itself n times; also A^n.",
    example: ["matrix_power([[1, 1], [1, 0]], 10)", "[[89, 55], [55, 34]]"],
    evaluate: ({ A, n }) => matrixPower(A, n),
  }),
  ...linearAlgebraBuiltins,
];

import { charge } from "../budget.ts";
import { MathError } from "../errors.ts";
import { add, multiply, type Real, sum, ZERO } from "../number/index.ts";
import { requireListLength, requireSameLength } from "./broadcast.ts";
import type { Parameter } from "./builtin.ts";
import { identity, inverse, type Matrix, type Vector } from "./elimination.ts";
import { realList } from "./parameters.ts";
import { isList, type List, type Value, wrongKind } from "./value.ts";

export function isMatrix(value: Value): value is List {
  return isList(value) && value.length > 0 && isList(value[0] as Value);
}

export function shapeError(message: string): MathError {
  return new MathError("shape_mismatch", message);
}

export function asMatrix(value: Value, subject: string): Matrix {
  if (!isMatrix(value)) throw wrongKind(subject, "a matrix such as [[1, 2], [3, 4]]", value);
  const rows = value.map((row) => realList.read(row, `the rows of ${subject}`));
  const width = rows[0]?.length;
  if (!width || rows.some((row) => row.length !== width))
    throw shapeError(`The rows of ${subject} must be of one length, and not empty.`);
  return rows;
}

function asSquareMatrix(value: Value, subject: string): Matrix {
  const matrix = asMatrix(value, subject);
  if (matrix.length !== matrix[0]?.length) throw shapeError(`${subject} must be square, but it is ${shapeOf(matrix)}.`);
  return matrix;
}

export const matrix: Parameter<Matrix, "whole"> = { manner: "whole", read: asMatrix };
export const squareMatrix: Parameter<Matrix, "whole"> = { manner: "whole", read: asSquareMatrix };

export function traceOf(A: Matrix): Real {
  return sum(A.map((row, index) => row[index] as Real));
}

function shapeOf(matrix: Matrix): string {
  return `${matrix.length}×${matrix[0]?.length}`;
}

export function transpose(matrix: Matrix): Matrix {
  return (matrix[0] ?? []).map((_, column) => matrix.map((row) => row[column] as Real));
}

function dot(a: Vector, b: Vector): Real {
  charge(200 * a.length);
  return a.reduce<Real>((total, entry, index) => add(total, multiply(entry, b[index] as Real)), ZERO);
}

export function product(a: Matrix, b: Matrix): Matrix {
  if (a[0]?.length !== b.length) {
    throw shapeError(
      `Cannot multiply ${shapeOf(a)} by ${shapeOf(b)}: the first needs as many columns as the second has rows.`,
    );
  }
  const columns = transpose(b);
  requireListLength(a.length * columns.length);
  return a.map((row) => columns.map((column) => dot(row, column)));
}

/** A plain list is a row on the left and a column on the right, so two of them give their dot product. */
export function matrixProduct(a: Value, b: Value): Value {
  const subject = "a factor of a matrix product";
  const left = isMatrix(a) ? asMatrix(a, subject) : [realList.read(a, subject)];
  if (isMatrix(b)) {
    const rows = product(left, asMatrix(b, subject));
    return isMatrix(a) ? rows : rows.flat();
  }
  const right = realList.read(b, subject);
  requireSameLength(left[0] as Vector, right);
  const column = left.map((row) => dot(row, right));
  return isMatrix(a) ? column : (column[0] as Real);
}

export function matrixPower(value: Value, exponent: bigint): Matrix {
  const matrix = asSquareMatrix(value, "A matrix that is raised to a power");
  const base = exponent < 0n ? inverse(matrix) : matrix;
  let result = identity(matrix.length);
  for (const bit of (exponent < 0n ? -exponent : exponent).toString(2)) {
    result = product(result, result);
    if (bit === "1") result = product(result, base);
  }
  return result;
}

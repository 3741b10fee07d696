// Fraction-free Gauss–Jordan elimination (Bareiss). On whole numbers each division is exact, so entries stay short.
import { charge, productCost } from "../budget.ts";
import { MathError } from "../errors.ts";
import {
  bitLength,
  divide,
  estimate,
  gcd,
  ifDecided,
  integer,
  isRational,
  multiply,
  negate,
  ONE,
  type Real,
  sign,
  subtract,
  ZERO,
} from "../number/index.ts";

export type Vector = readonly Real[];
export type Matrix = readonly Vector[];

interface Elimination {
  /** Each pivot row has `pivot` in its pivot column. */
  readonly rows: Matrix;
  readonly rank: number;
  readonly pivot: Real;
  /** The factor by which scaling and swapping rows changed the determinant. */
  readonly scale: Real;
}

function commonDenominator(row: Vector): bigint {
  let common = 1n;
  for (const entry of row) {
    if (isRational(entry) && common % entry.den !== 0n) common *= entry.den / gcd(common, entry.den);
  }
  return common;
}

function scaled(entry: Real, factor: bigint): Real {
  return isRational(entry) ? integer(entry.num * (factor / entry.den)) : multiply(entry, integer(factor));
}

function divideExactly(a: Real, b: Real): Real {
  if (!isRational(a) || !isRational(b)) return divide(a, b);
  if (b.large) charge(3 * productCost(bitLength(b.num)));
  return integer(a.num / b.num);
}

/** A row from `first` on whose entry is not zero: among inexact entries the largest, which loses least precision. */
function pivotRow(rows: Matrix, first: number, column: number, isIntegral: boolean): number | undefined {
  const candidates = rows.map((row, index) => ({ index, entry: row[column] as Real })).slice(first);
  if (!isIntegral) candidates.sort((a, b) => Math.abs(estimate(b.entry)) - Math.abs(estimate(a.entry)));
  // An entry that cannot be told from zero matters only if no other will do.
  const found =
    candidates.find(({ entry }) => ifDecided(() => sign(entry))) ?? candidates.find(({ entry }) => sign(entry));
  return found?.index;
}

/** Takes pivots from the first `width` columns. A determinant or a rank needs only the rows `below` each pivot cleared. */
function eliminate(matrix: Matrix, width: number, clearing: "below" | "all"): Elimination {
  const isIntegral = matrix.every((row) => row.every(isRational));
  const quotient = isIntegral ? divideExactly : divide;
  let scale: Real = ONE;
  const rows = matrix.map((row) => {
    charge(300 * row.length);
    const factor = commonDenominator(row);
    scale = multiply(scale, integer(factor));
    return row.map((entry) => scaled(entry, factor));
  });
  let [rank, previous]: [number, Real] = [0, ONE];
  for (let column = 0; column < width && rank < rows.length; column++) {
    const found = pivotRow(rows, rank, column, isIntegral);
    if (found === undefined) continue;
    const leader = rows[found] as Real[];
    if (found !== rank) [rows[found], rows[rank], scale] = [rows[rank] as Real[], leader, negate(scale)];
    const pivot = leader[column] as Real;
    for (const row of rows.slice(clearing === "all" ? 0 : rank + 1)) {
      if (row === leader) continue;
      const factor = row[column] as Real;
      for (let at = clearing === "all" ? 0 : column + 1; at < row.length; at++) {
        charge(500);
        row[at] = quotient(subtract(multiply(pivot, row[at] as Real), multiply(factor, leader[at] as Real)), previous);
      }
      row[column] = ZERO;
    }
    [rank, previous] = [rank + 1, pivot];
  }
  return { rows, rank, pivot: previous, scale };
}

function widthOf(matrix: Matrix): number {
  return matrix[0]?.length ?? 0;
}

export function determinant(matrix: Matrix): Real {
  const { rank, pivot, scale } = eliminate(matrix, matrix.length, "below");
  return rank < matrix.length ? ZERO : divide(pivot, scale);
}

export function rankOf(matrix: Matrix): number {
  return eliminate(matrix, widthOf(matrix), "below").rank;
}

export function reducedEchelon(matrix: Matrix): Matrix {
  const { rows, pivot } = eliminate(matrix, widthOf(matrix), "all");
  return rows.map((row) => row.map((entry) => divide(entry, pivot)));
}

/** The X for which `matrix` · X = `right`. The matrix is square, and `right` has as many rows. */
export function solveMatrix(matrix: Matrix, right: Matrix): Matrix {
  const size = matrix.length;
  const augmented = matrix.map((row, index) => [...row, ...(right[index] as Vector)]);
  const { rows, rank, pivot } = eliminate(augmented, size, "all");
  if (rank < size) {
    throw new MathError(
      "singular_matrix",
      `The matrix is singular (det = 0, rank ${rank} of ${size}), so there is no inverse and no single solution.`,
    );
  }
  return rows.map((row) => row.slice(size).map((entry) => divide(entry, pivot)));
}

export function solveLinear(matrix: Matrix, right: Vector): Vector {
  return solveMatrix(
    matrix,
    right.map((entry) => [entry]),
  ).flat();
}

export function identity(size: number): Matrix {
  charge(20 * size * size);
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => (row === column ? ONE : ZERO)),
  );
}

export function inverse(matrix: Matrix): Matrix {
  return solveMatrix(matrix, identity(matrix.length));
}

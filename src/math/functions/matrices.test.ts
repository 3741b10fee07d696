import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal, shown } from "../../../test/support/shown.ts";

function byCofactors([top, ...rest]: bigint[][]): bigint {
  if (!top) return 1n;
  const minor = (column: number) => byCofactors(rest.map((row) => row.filter((_, index) => index !== column)));
  return top.reduce((total, entry, column) => total + (column % 2 ? -entry : entry) * minor(column), 0n);
}

const squareMatrix = fc.integer({ min: 1, max: 5 }).chain((size) => {
  const length = { minLength: size, maxLength: size };
  return fc.array(fc.array(fc.bigInt({ min: -2n, max: 3n }), length), length);
});
const written = (rows: unknown[][]) => `[${rows.map((row) => `[${row.join(", ")}]`).join(", ")}]`;

test("det agrees with expansion by cofactors, and inv and rank agree with det", () => {
  fc.assert(
    fc.property(squareMatrix, (rows) => {
      const [A, det, size] = [`A = ${written(rows)};`, byCofactors(rows), rows.length];
      expect(shown(`${A} det(A / 7) * 7^${size}`)).toBe(String(det));
      expect(shown(`${A} rank(A) == ${size}`)).toBe(String(det !== 0n));
      if (det === 0n) expect(refusal(`${A} inv(A)`).code).toBe("singular_matrix");
      else expect(shown(`${A} all(A * inv(A) == identity(${size}))`)).toBe("true");
    }),
    { seed: 2, numRuns: 200 },
  );
});

test("a 50 by 50 determinant is exact: Vandermonde's is a product of factorials", () => {
  expect(shown("det([[j^k for k in 0..49] for j in 1..50]) == product([k! for k in 1..49])")).toBe("true");
});

test.each([
  ["det([[1/(j + k - 1) for k in 1..5] for j in 1..5]) to fraction", "1/266716800000"],
  ["det([[sqrt(2), 1], [1, pi]])", "3.44288293815837"],
  ["linsolve([[0, 1], [sin(1), 1]], [1, 2])", "[1.18839510577812, 1]"],
  ["rref([[1, 2, 3, 4], [2, 4, 7, 9], [3, 6, 10, 13]])", "[[1, 2, 0, 1], [0, 0, 1, 1], [0, 0, 0, 0]]"],
  ["[[1, 2], [3, 4]] * [[5, 6], [7, 8]]", "[[19, 22], [43, 50]]"],
  ["[[1, 2], [3, 4]] * [1, 1]", "[3, 7]"],
  ["[1, 1] @ [[1, 2], [3, 4]]", "[4, 6]"],
  ["[1, 2; 3, 4]^-1", "[[-2, 1], [1.5, -0.5]]"],
  ["2 * [[1, 2], [3, 4]] - [[1, 1], [1, 1]]", "[[1, 3], [5, 7]]"],
  ["cross([1, 2, 3], [4, 5, 6])", "[-3, 6, -3]"],
])("%s is %s", (source, result) => expect(shown(source)).toBe(result));

test.each([
  ["det([[1, 2, 3], [4, 5, 6]])", /must be square, but it is 2×3/],
  ["det([[1, 2], [3]])", /one length/],
  ["[[1, 2]] * [[1, 2]]", /Cannot multiply 1×2 by 1×2/],
  ["[[1, 2], [3, 4]] + [1, 2]", /differ in shape/],
  ["inv([[sin(1), sin(1)], [sin(1), sin(1)]])", /cannot be decided/],
])("%s is refused", (source, message) => expect(refusal(source).message).toMatch(message));

// Gamma to thousands of digits, from a series that needs no Bernoulli numbers:
//   Γ(s) = N^s · e^-N / s · T(0) + ∫ t^(s-1) · e^-t dt from N on,   where T(k) = 1 + N / (s + k + 1) · T(k + 1).
import { charge } from "../budget.ts";
import { add, divide, multiply, negate, subtract, sum } from "./arithmetic.ts";
import { makeBall, ONE_BALL } from "./ball.ts";
import { exp, ln } from "./exponential.ts";
import { big } from "./integers.ts";
import { widen } from "./interval.ts";
import { precision, withExtraBits } from "./precision.ts";
import { integer, ONE } from "./rational.ts";
import { inexact, type Real, toBall } from "./real.ts";

/** This many steps are taken at once as polynomials in s, so that most products have one short factor. */
const BLOCK = 32;

/** T(first) = (p(s) + N^BLOCK · T(first + BLOCK)) / q(s). */
function blockPolynomials(first: number, cut: bigint): { p: bigint[]; q: bigint[] } {
  charge(200 * BLOCK * BLOCK);
  let p: bigint[] = [];
  let q = [1n];
  for (let k = first + BLOCK; k > first; k--) {
    q = [...q, 0n].map((coefficient, j) => coefficient * big(k) + (q[j - 1] ?? 0n));
    p = q.map((coefficient, j) => coefficient + cut * (p[j] ?? 0n));
  }
  return { p, q };
}

/** For -1/2 < s < 2. */
export function longGamma(s: Real): Real {
  const size = Math.ceil(precision() * Math.LN2) + 32;
  const cut = integer(size);
  return withExtraBits(32, () => {
    const powers: Real[] = [ONE];
    for (let j = 0; j < BLOCK; j++) powers.push(multiply(powers[j] as Real, s.kind === "rational" ? s : toBall(s)));
    const atS = (polynomial: bigint[]): Real => sum(polynomial.map((c, j) => multiply(integer(c), powers[j] as Real)));
    const carry = integer(cut.num ** big(BLOCK));

    // From 2N on the ratios are at most 1/2, so T is between 1 and 2. From e·N on, that much doubt no longer shows.
    let top: Real = makeBall(3n, 1, -1);
    let bottom: Real = ONE_BALL;
    for (let first = Math.ceil((Math.E * size) / BLOCK) * BLOCK; first >= 0; first -= BLOCK) {
      const { p, q } = blockPolynomials(first, cut.num);
      top = add(multiply(atS(p), bottom), multiply(carry, top));
      bottom = multiply(atS(q), bottom);
    }
    const head = divide(multiply(top, exp(subtract(multiply(s, inexact(ln(cut))), cut))), multiply(bottom, s));
    // t^(s-1) ≤ t, so the integral is at most (N + 1) · e^-N.
    return widen(toBall(head), toBall(multiply(add(cut, ONE), exp(negate(cut)))));
  });
}

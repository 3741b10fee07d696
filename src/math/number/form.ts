// Exact forms: a short list of rules that keeps sin(π), √2² and ln 1000 / ln 10 exact, so that a floor, a tie or a pole
// can be decided. A rule returns undefined where it does not apply, and the caller falls back on balls.
import { type Atom, atomBall, isSameAtom, isSquareRoot, makeAtom } from "./atom.ts";
import { addBalls, type Ball, multiplyBalls, rationalBall } from "./ball.ts";
import { absolute } from "./integers.ts";
import {
  addRationals,
  compareRationals,
  divideRationals,
  floorRational,
  HALF,
  invertRational,
  lowestTerms,
  MINUS_ONE,
  multiplyRationals,
  negateRational,
  ONE,
  type Rational,
  rational,
  rationalLog2,
  rationalRoot,
  rationalToThe,
  ZERO,
} from "./rational.ts";

/** offset + scale · atom, with a scale other than 0: always irrational. */
export interface Form {
  readonly kind: "form";
  readonly offset: Rational;
  readonly scale: Rational;
  readonly atom: Atom;
}

export type Exact = Rational | Form;

export function formOf(atom: Atom, scale: Rational = ONE, offset: Rational = ZERO): Form {
  return { kind: "form", offset, scale, atom };
}

export const PI = formOf(makeAtom("pi", ONE));
export const ROOT_PI = formOf(makeAtom("pi", ONE, HALF));
export const E = formOf(makeAtom("exp", ONE));

export function linear(offset: Rational, scale: Rational, atom: Atom): Exact | undefined {
  if (scale.num === 0n) return offset;
  return offset.large || scale.large ? undefined : formOf(atom, scale, offset);
}

export function formBall({ offset, scale, atom }: Form): Ball {
  const scaled = scale.num === scale.den ? atomBall(atom) : multiplyBalls(atomBall(atom), rationalBall(scale));
  return offset.num === 0n ? scaled : addBalls(scaled, rationalBall(offset));
}

export function negateForm(x: Form): Form {
  return formOf(x.atom, negateRational(x.scale), negateRational(x.offset));
}

function scaleExact(x: Exact, factor: Rational): Exact | undefined {
  if (x.kind === "rational") return multiplyRationals(x, factor);
  const offset = x.offset.num === 0n ? ZERO : multiplyRationals(x.offset, factor);
  return linear(offset, multiplyRationals(x.scale, factor), x.atom);
}

/** base^power for a positive base. */
export function radical(base: Rational, power: Rational): Exact | undefined {
  if (base.num === base.den) return ONE;
  if (power.large) return undefined;
  const { num, den } = lowestTerms(power);
  const reduced = lowestTerms(base);
  const root = den === 1n ? reduced : rationalRoot(reduced, den);
  const whole = root ? num : floorRational(power);
  const factor = root ?? reduced;
  if (whole !== 0n && whole !== 1n && !isShortPower(factor, whole)) return undefined;
  const scale = whole === 0n ? ONE : rationalToThe(factor, whole);
  if (root) return scale;
  return base.large ? undefined : linear(ZERO, scale, makeAtom("radical", reduced, rational(num - whole * den, den)));
}

function isShortPower(base: Rational, n: bigint): boolean {
  const size = rationalLog2(rational(absolute(base.num) * base.den + 1n, 1n));
  return size * Math.abs(Number(n)) < 2 ** 13;
}

/** atom^power. */
export function raiseAtom(atom: Atom, power: Rational): Exact | undefined {
  if (atom.type === "ln") return undefined;
  return withPower(atom, multiplyRationals(atom.power, power));
}

function withPower({ type, base }: Atom, power: Rational): Exact | undefined {
  if (type === "radical") return radical(base, power);
  if (power.num === 0n) return ONE;
  return power.large ? undefined : formOf(makeAtom(type, base, lowestTerms(power)));
}

function multiplyAtoms(a: Atom, b: Atom): Exact | undefined {
  if (a.type !== b.type || a.type === "ln") return undefined;
  if (compareRationals(a.base, b.base) === 0) return withPower(a, addRationals(a.power, b.power));
  return compareRationals(a.power, b.power) === 0 ? radical(multiplyRationals(a.base, b.base), a.power) : undefined;
}

/** a / b where that is rational, as for √8 and √2 or ln 8 and ln 4. */
function atomRatio(a: Atom, b: Atom): Rational | undefined {
  if (isSameAtom(a, b)) return ONE;
  if (a.type === "ln" && b.type === "ln") return rationalLogarithm(a.base, b.base);
  if (!isSquareRoot(a) || !isSquareRoot(b)) return undefined;
  return rationalRoot(lowestTerms(divideRationals(a.base, b.base)), 2n);
}

/** p/q where x^q = base^p. Doubles propose the fraction, and exact arithmetic checks it. */
function rationalLogarithm(x: Rational, base: Rational): Rational | undefined {
  // In lowest terms the numerators are powers of one integer, so q is at most the base's length in bits.
  const baseSize = rationalLog2(rational(base.num, 1n));
  const estimate = rationalLog2(rational(x.num, 1n)) / baseSize;
  for (let q = 1; q <= Math.min(baseSize + 0.5, 1000); q++) {
    const p = Math.round(estimate * q);
    if (p === 0 || Math.abs(estimate * q - p) > 1e-12 * p) continue;
    const root = q === 1 ? base : rationalRoot(base, BigInt(q));
    if (root && compareRationals(rationalToThe(root, BigInt(p)), x) === 0) return rational(BigInt(p), BigInt(q));
  }
  return undefined;
}

export function addExact(a: Form, b: Exact): Exact | undefined {
  if (b.kind === "rational") return linear(addRationals(a.offset, b), a.scale, a.atom);
  const ratio = atomRatio(b.atom, a.atom);
  if (ratio === undefined) return addLogarithms(a, b);
  return linear(addRationals(a.offset, b.offset), addRationals(a.scale, multiplyRationals(b.scale, ratio)), a.atom);
}

/** s·ln x ± s·ln y = s·ln(x · y^±1). */
function addLogarithms(a: Form, b: Form): Exact | undefined {
  if (a.atom.type !== "ln" || b.atom.type !== "ln" || a.atom.base.large || b.atom.base.large) return undefined;
  const { num, den } = divideRationals(b.scale, a.scale);
  if (absolute(num) !== den) return undefined;
  const joined = logarithm((num > 0n ? multiplyRationals : divideRationals)(a.atom.base, b.atom.base));
  if (joined?.kind !== "form") return undefined;
  return linear(addRationals(a.offset, b.offset), multiplyRationals(a.scale, joined.scale), joined.atom);
}

/** ln x for a positive x. */
export function logarithm(x: Rational): Exact | undefined {
  if (x.num === x.den) return ZERO;
  // Reducing a long fraction would cost more than its logarithm.
  if (x.large && x.num !== 1n && x.den !== 1n) return undefined;
  const reduced = lowestTerms(x);
  return x.num > x.den ? formOf(makeAtom("ln", reduced)) : formOf(makeAtom("ln", invertRational(reduced)), MINUS_ONE);
}

export function multiplyExact(a: Form, b: Exact): Exact | undefined {
  if (b.kind === "rational") return scaleExact(a, b);
  if (a.offset.num === 0n && b.offset.num === 0n) {
    const product = multiplyAtoms(a.atom, b.atom);
    return product && scaleExact(product, multiplyRationals(a.scale, b.scale));
  }
  const ratio = isSquareRoot(a.atom) ? atomRatio(b.atom, a.atom) : undefined;
  if (ratio === undefined) return undefined;
  // (p + q√r)(s + t√r) = ps + qtr + (pt + qs)√r
  const t = multiplyRationals(b.scale, ratio);
  return linear(
    addRationals(multiplyRationals(a.offset, b.offset), multiplyRationals(multiplyRationals(a.scale, t), a.atom.base)),
    addRationals(multiplyRationals(a.offset, t), multiplyRationals(a.scale, b.offset)),
    a.atom,
  );
}

function invertForm(x: Form): Exact | undefined {
  if (x.offset.num === 0n) {
    const inverse = raiseAtom(x.atom, MINUS_ONE);
    return inverse && scaleExact(inverse, invertRational(x.scale));
  }
  if (!isSquareRoot(x.atom)) return undefined;
  const conjugate = formOf(x.atom, negateRational(x.scale), x.offset);
  const norm = multiplyExact(x, conjugate);
  return norm?.kind === "rational" ? scaleExact(conjugate, invertRational(norm)) : undefined;
}

export function divideExact(a: Exact, b: Exact): Exact | undefined {
  if (b.kind === "rational") return scaleExact(a, invertRational(b));
  if (a.kind === "form") {
    const ratio = atomRatio(a.atom, b.atom);
    const quotient = ratio && divideRationals(multiplyRationals(a.scale, ratio), b.scale);
    if (quotient && compareRationals(multiplyRationals(b.offset, quotient), a.offset) === 0) return quotient;
  }
  const inverse = invertForm(b);
  if (inverse?.kind !== "form") return undefined;
  return multiplyExact(inverse, a);
}

export function squareRootOf(n: bigint): Form {
  return formOf(makeAtom("radical", rational(n, 1n), HALF));
}

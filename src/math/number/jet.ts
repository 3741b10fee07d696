// Taylor arithmetic. A jet flows through any code written on Real, which is how every built-in gets its derivatives.
import { charge } from "../budget.ts";
import { MathError } from "../errors.ts";
import { add, divide, multiply, square, subtract } from "./arithmetic.ts";
import { addBalls, multiplyBalls } from "./ball.ts";
import { integer, ONE, TWO, ZERO } from "./rational.ts";
import { isZero, type Jet, type Real, type Variable } from "./real.ts";

type Terms = readonly Real[];

export interface Expansion {
  /** The Taylor coefficients f⁽ᵏ⁾/k!. Those missing at the end are zero. */
  readonly terms: Terms;
  /** Whether the function changes its rule at the point, so that the terms hold only in the direction of the step. */
  readonly isOneSided: boolean;
}

const MAX_POLYNOMIAL_DEGREE = 1000;
/** Degrees add up when fractions do, so past this a search is quicker. */
const MAX_RATIO_DEGREE = 40;

let openExpansions = 0;

/** Whether this code runs inside a function that is being expanded. */
export function isExpanding(): boolean {
  return openExpansions > 0;
}

function run(f: (x: Real) => Real, line: Terms, order: number, mustBePolynomial = false, mayDivide = false): Expansion {
  const variable: Variable = { order, depth: ++openExpansions, mustBePolynomial, mayDivide, isOneSided: false };
  try {
    return { terms: termsIn(variable, f(makeJet(variable, line))), isOneSided: variable.isOneSided };
  } finally {
    openExpansions--;
  }
}

/** Expands f(at + step · t) up to t^order. Where `at` is a wide ball, each term holds for all of its points. */
export function expand(f: (x: Real) => Real, at: Real, order: number, step: Real = ONE): Expansion {
  return run(f, [at, step], order);
}

/** The coefficients of f from the constant up, if it is written as a polynomial. */
export function polynomialOf(f: (x: Real) => Real): Terms | undefined {
  return wholeTerms(f, MAX_POLYNOMIAL_DEGREE, false);
}

/** The numerator of f, if it is written as a ratio of polynomials. Nothing is cancelled from it. */
export function numeratorOf(f: (x: Real) => Real): Terms | undefined {
  return wholeTerms(f, MAX_RATIO_DEGREE, true);
}

function wholeTerms(f: (x: Real) => Real, degree: number, mayDivide: boolean): Terms | undefined {
  try {
    const { terms } = run(f, [ZERO, ONE], degree, true, mayDivide);
    return terms.slice(0, terms.findLastIndex((term) => !isZero(term)) + 1);
  } catch (error) {
    if (error instanceof MathError && error.code !== "time_limit") return undefined;
    throw error;
  }
}

/** Every step that a polynomial cannot follow calls this first. */
export function leavePolynomials(variable: Variable): void {
  if (variable.mustBePolynomial) throw new MathError("not_polynomial", "This is not a polynomial.");
}

export function makeJet(variable: Variable, terms: Terms, divisor?: Real): Jet {
  return { kind: "jet", variable, terms: terms as Jet["terms"], divisor };
}

function fractionIn(variable: Variable, x: Real): [top: Real, bottom: Real] {
  return x.kind === "jet" && x.variable === variable ? [makeJet(variable, x.terms), x.divisor ?? ONE] : [x, ONE];
}

/** a + b, a · b or a / b as one fraction, where the variable allows that and the operation needs it. */
function asFraction(variable: Variable, a: Real, operator: "+" | "*" | "/", b: Real): Jet | undefined {
  if (!variable.mayDivide) return undefined;
  const [[p, q], [r, s]] = [fractionIn(variable, a), fractionIn(variable, b)];
  if (q === ONE && s === ONE && (operator !== "/" || termsIn(variable, r).length === 1)) return undefined;
  const top = operator === "+" ? add(multiply(p, s), multiply(r, q)) : multiply(p, operator === "*" ? r : s);
  return makeJet(variable, termsIn(variable, top), multiply(q, operator === "/" ? r : s));
}

function termsIn(variable: Variable, x: Real): Terms {
  return x.kind === "jet" && x.variable === variable ? x.terms : [x];
}

/** Of two values with a jet among them, the variable of the innermost expansion. The other is a constant to it. */
function innerVariable(a: Real, b: Real): Variable {
  const first = a.kind === "jet" && (b.kind !== "jet" || a.variable.depth >= b.variable.depth);
  return ((first ? a : b) as Jet).variable;
}

export function mapTerms(x: Jet, change: (term: Real) => Real): Jet {
  return makeJet(x.variable, x.terms.map(change), x.divisor);
}

/** High terms only bound a remainder, so there the plain operations on balls are tight enough. */
function termProduct(a: Real, b: Real, k: number): Real {
  return k > 1 && a.kind === "ball" && b.kind === "ball" ? multiplyBalls(a, b) : multiply(a, b);
}

/** Σ a[j] · b[k - j] over from ≤ j ≤ to. */
export function convolve(a: Terms, b: Terms, k: number, from = 0, to = k): Real {
  let total: Real | undefined;
  const last = Math.min(to, a.length - 1);
  for (let j = Math.max(from, k - b.length + 1); j <= last; j++) {
    charge(100);
    const product = termProduct(a[j] as Real, b[k - j] as Real, k);
    if (total === undefined) total = product;
    else
      total =
        k > 1 && total.kind === "ball" && product.kind === "ball" ? addBalls(total, product) : add(total, product);
  }
  return total ?? ZERO;
}

/** The jet of a series that does not end, each of whose terms follows from those before it. */
export function recurrence(variable: Variable, first: Real, next: (k: number, earlier: Terms) => Real): Jet {
  leavePolynomials(variable);
  const terms = [first];
  for (let k = 1; k <= variable.order; k++) terms.push(next(k, terms));
  return makeJet(variable, terms);
}

export function addJets(a: Real, b: Real): Jet {
  const variable = innerVariable(a, b);
  const fraction = asFraction(variable, a, "+", b);
  if (fraction) return fraction;
  const [left, right] = [termsIn(variable, a), termsIn(variable, b)];
  const [long, short] = left.length >= right.length ? [left, right] : [right, left];
  return makeJet(
    variable,
    long.map((term, k) => (k < short.length ? add(term, short[k] as Real) : term)),
  );
}

function productJet(variable: Variable, degree: number, term: (k: number) => Real): Jet {
  if (degree > variable.order) leavePolynomials(variable);
  const terms: Real[] = [];
  for (let k = 0; k <= Math.min(degree, variable.order); k++) terms.push(term(k));
  return makeJet(variable, terms);
}

export function multiplyJets(a: Real, b: Real): Jet {
  const variable = innerVariable(a, b);
  const [left, right] = [termsIn(variable, a), termsIn(variable, b)];
  const degree = left.length + right.length - 2;
  return asFraction(variable, a, "*", b) ?? productJet(variable, degree, (k) => convolve(left, right, k));
}

export function squareJet(x: Jet): Jet {
  const { variable, terms, divisor } = x;
  if (divisor) return multiplyJets(x, x);
  return productJet(variable, 2 * terms.length - 2, (k) => {
    const pairs = multiply(TWO, convolve(terms, terms, k, 0, (k - 1) >> 1));
    return k % 2 === 0 ? add(pairs, square(terms[k / 2] as Real)) : pairs;
  });
}

export function divideJets(a: Real, b: Real): Jet {
  const variable = innerVariable(a, b);
  const fraction = asFraction(variable, a, "/", b);
  if (fraction) return fraction;
  const [top, bottom] = [termsIn(variable, a), termsIn(variable, b)];
  const lead = bottom[0] as Real;
  if (bottom.length === 1) return mapTerms(a as Jet, (term) => divide(term, lead));
  // From bottom · quotient = top.
  const first = divide(top[0] as Real, lead);
  const inverse = divide(ONE, lead);
  return recurrence(variable, first, (k, quotient) =>
    termProduct(subtract(top[k] ?? ZERO, convolve(bottom, quotient, k, 1)), inverse, k),
  );
}

/** The terms of t · dx/dt. */
export function rates(x: Jet): Terms {
  return x.terms.map((term, k) => (k === 1 || isZero(term) ? term : multiply(integer(k), term)));
}

/** f(x) by the chain rule, from its value at t = 0 and from f'(x). */
export function chain(x: Jet, value: Real, slope: Real): Jet {
  const [inner, outer] = [rates(x), termsIn(x.variable, slope)];
  return recurrence(x.variable, value, (k) => divide(convolve(inner, outer, k, 1), integer(k)));
}

import { domainError } from "../errors.ts";
import { add, divide, multiply } from "./arithmetic.ts";
import { lnRational, makeAtom } from "./atom.ts";
import { expBall, lnBall } from "./ball-powers.ts";
import { type Form, formOf, logarithm, radical } from "./form.ts";
import { chain, convolve, rates, recurrence } from "./jet.ts";
import { sign } from "./order.ts";
import { integer, lowestTerms, ONE } from "./rational.ts";
import { isZero, type Real, scalarOf, toBall } from "./real.ts";

export function exp(x: Real): Real {
  if (isZero(x)) return ONE;
  if (x.kind === "jet") {
    const inner = rates(x);
    // From (e^x)' = x' · e^x.
    return recurrence(x.variable, exp(x.terms[0]), (k, terms) => divide(convolve(inner, terms, k, 1), integer(k)));
  }
  if (x.kind === "rational" && !x.large) return formOf(makeAtom("exp", ONE, x));
  // exp(a + s·ln b) = e^a · b^s
  const raised = x.kind === "form" && x.atom.type === "ln" ? radical(x.atom.base, x.scale) : undefined;
  return raised ? multiply(raised, exp((x as Form).offset)) : expBall(toBall(x));
}

export function ln(x: Real): Real {
  if (sign(scalarOf(x)) <= 0) throw domainError("A logarithm needs a number above 0. Numbers here are real.");
  switch (x.kind) {
    case "rational":
      return logarithm(x) ?? lnRational(x);
    case "form":
      return lnForm(x);
    case "ball":
      return lnBall(x);
    case "jet":
      return chain(x, ln(x.terms[0]), divide(ONE, x));
  }
}

function lnForm(x: Form): Real {
  const { type, base, power } = x.atom;
  if (x.offset.num !== 0n || type === "pi" || type === "ln") return lnBall(toBall(x));
  return add(ln(x.scale), type === "exp" ? lowestTerms(power) : multiply(power, ln(base)));
}

/** The logarithms of the usual bases keep their digits from one call to the next. */
const USUAL_BASES = new Map([2n, 10n].map((base) => [base, formOf(makeAtom("ln", integer(base)))]));

export function log(x: Real, base: Real): Real {
  const usual = base.kind === "rational" && base.den === 1n ? USUAL_BASES.get(base.num) : undefined;
  const divisor = usual ?? ln(base);
  if (isZero(divisor)) throw domainError("A logarithm has no base 1. Use a base above 0 other than 1.");
  return divide(ln(x), divisor);
}

// Level payments, with the spreadsheet's signs: money paid out is negative. Everything follows from one balance:
//   pv · (1 + rate)^nper + pmt · accumulation + fv = 0
import { domainError } from "../errors.ts";
import {
  add,
  divide,
  isZero,
  ln,
  multiply,
  negate,
  ONE,
  power,
  type Real,
  sign,
  subtract,
  ZERO,
} from "../number/index.ts";

export interface Loan {
  readonly rate: Real;
  readonly nper: Real;
  readonly pmt: Real;
  readonly pv: Real;
  readonly fv: Real;
  /** 0 for payments at the end of each period, 1 at its start. */
  readonly type: number;
}

export function growth(rate: Real, periods: Real): Real {
  return power(add(ONE, rate), periods);
}

/** What a payment is worth at the end of its period. */
function timing(rate: Real, type: number): Real {
  return type === 1 ? add(ONE, rate) : ONE;
}

/** What 1 today, and 1 in each period, have grown to by the end. */
function factors({ rate, nper, type }: Pick<Loan, "rate" | "nper" | "type">): [grown: Real, accumulation: Real] {
  if (isZero(rate)) return [ONE, nper];
  const grown = growth(rate, nper);
  return [grown, multiply(divide(subtract(grown, ONE), rate), timing(rate, type))];
}

export function futureValue(loan: Omit<Loan, "fv">): Real {
  const [grown, accumulation] = factors(loan);
  return negate(add(multiply(loan.pv, grown), multiply(loan.pmt, accumulation)));
}

/** The same balance with time running backwards. */
export function presentValue({ rate, nper, pmt, fv, type }: Omit<Loan, "pv">): Real {
  return futureValue({ rate, nper: negate(nper), pmt: negate(pmt), pv: fv, type });
}

export function payment(loan: Omit<Loan, "pmt">): Real {
  if (isZero(loan.nper)) throw domainError("nper must not be 0: there is no period to pay in.");
  const [grown, accumulation] = factors(loan);
  return negate(divide(add(loan.fv, multiply(loan.pv, grown)), accumulation));
}

export function periodCount({ rate, pmt, pv, fv, type }: Omit<Loan, "nper">): Real {
  const paid = multiply(pmt, timing(rate, type));
  const [top, bottom] = [subtract(paid, multiply(fv, rate)), add(paid, multiply(pv, rate))];
  if (sign(top) * sign(bottom) <= 0) {
    throw domainError(
      "The balance never gets there: the payment does not cover the interest, or a sign is wrong. Money paid out is negative.",
    );
  }
  return isZero(rate) ? negate(divide(add(pv, fv), pmt)) : divide(ln(divide(top, bottom)), ln(add(ONE, rate)));
}

/** The interest and the principal in the payments numbered `first` to `last`. */
export function paymentParts(loan: Omit<Loan, "pmt">, first: Real, last: Real): { interest: Real; principal: Real } {
  if (sign(subtract(first, ONE)) < 0 || sign(subtract(last, first)) < 0 || sign(subtract(loan.nper, last)) < 0) {
    throw domainError("Periods count from 1 up to nper, and the first may not come after the last.");
  }
  const pmt = payment(loan);
  // What is owed just after a payment. One at the start of a period has not yet earned that period's interest.
  const owedAfter = (nper: Real): Real =>
    isZero(nper) ? loan.pv : negate(divide(futureValue({ ...loan, pmt, nper }), timing(loan.rate, loan.type)));
  const before = subtract(first, ONE);
  const paid = multiply(pmt, subtract(last, before));
  if (isZero(loan.rate) || (loan.type === 1 && isZero(subtract(last, ONE)))) return { interest: ZERO, principal: paid };
  const principal = subtract(owedAfter(last), owedAfter(before));
  return { interest: subtract(paid, principal), principal };
}

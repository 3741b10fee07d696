// A Real as plain JSON. This is a stored format: add to it, and keep reading what is here.
//   "12", "-7/20"                                  a rational; a long integer is written as 0x… or -0x…
//   ["ball", mid, rad, exp]                        (mid ± rad) · 2^exp
//   ["pi" | "exp" | "radical" | "ln", offset, scale, base, power]     offset + scale · atom, each a rational
import { type AtomType, makeAtom } from "./atom.ts";
import { makeBall } from "./ball.ts";
import { formOf } from "./form.ts";
import { absolute, bitLength } from "./integers.ts";
import { withPrecision } from "./precision.ts";
import { type Rational, rational } from "./rational.ts";
import { type Real, scalarOf } from "./real.ts";

export type StoredReal = string | readonly (string | number)[];

const LONG = 1n << 256n;

/** Hexadecimal takes linear time both ways, which decimal does not. */
function encodeInteger(n: bigint): string {
  const size = absolute(n);
  return size < LONG ? n.toString() : `${n < 0n ? "-" : ""}0x${size.toString(16)}`;
}

function decodeInteger(text: string): bigint {
  return text.startsWith("-") ? -BigInt(text.slice(1)) : BigInt(text);
}

function encodeRational({ num, den }: Rational): string {
  return den === 1n ? encodeInteger(num) : `${encodeInteger(num)}/${encodeInteger(den)}`;
}

function decodeRational(text: string): Rational {
  const [num = "", den = "1"] = text.split("/");
  return rational(decodeInteger(num), decodeInteger(den));
}

/** An exact value is kept whole, and a ball to the precision at which it was computed. */
export function encodeReal(value: Real): StoredReal {
  const x = scalarOf(value);
  if (x.kind === "rational") return encodeRational(x);
  if (x.kind === "ball") return ["ball", encodeInteger(x.mid), x.rad, x.exp];
  return [x.atom.type, ...[x.offset, x.scale, x.atom.base, x.atom.power].map(encodeRational)];
}

export function decodeReal(stored: StoredReal): Real {
  if (typeof stored === "string") return decodeRational(stored);
  const [type, ...parts] = stored;
  if (type === "ball") {
    const [text, rad, exp] = parts as [string, number, number];
    const mid = decodeInteger(text);
    return withPrecision(bitLength(mid), () => makeBall(mid, rad, exp));
  }
  const [offset, scale, base, power] = (parts as string[]).map(decodeRational) as [
    Rational,
    Rational,
    Rational,
    Rational,
  ];
  return formOf(makeAtom(type as AtomType, base, power), scale, offset);
}

// Whole numbers as bits, in two's complement of unlimited width, and as numerals in other bases.
import { charge, productCost } from "../budget.ts";
import { domainError, MathError } from "../errors.ts";
import { bitLength, integer, MAX_DIGITS, multiply, power, type Real, TWO } from "../number/index.ts";
import { type Builtin, builtin, type Parameter } from "./builtin.ts";
import { asWhole, whole, wholeBetween } from "./parameters.ts";

export type BitOperator = "&" | "|" | "xor" | "<<" | ">>";

const PREFIXES: Readonly<Record<number, string>> = { 2: "0b", 8: "0o", 16: "0x" };

export function applyBitOperator(operator: BitOperator, left: Real, right: Real): Real {
  const subject = `Each side of ${operator}`;
  const [a, b] = [asWhole(left, subject), asWhole(right, subject)];
  charge((bitLength(a) + bitLength(b)) / 8);
  if (operator === "&") return integer(a & b);
  if (operator === "|") return integer(a | b);
  if (operator === "xor") return integer(a ^ b);
  if (b < 0n) throw domainError("A shift cannot be negative. Shift the other way.");
  return operator === ">>" ? integer(a >> b) : multiply(left, power(TWO, right));
}

/** "0xff". A base with no prefix of its own gets none. */
export function numeral(n: bigint, base: number): string {
  const bits = bitLength(n);
  if (bits > MAX_DIGITS * Math.log2(base)) {
    throw new MathError("too_large", `In base ${base} this has more than ${MAX_DIGITS} digits.`);
  }
  charge(4 * productCost(bits));
  return `${n < 0n ? "-" : ""}${PREFIXES[base] ?? ""}${(n < 0n ? -n : n).toString(base)}`;
}

export function readNumeral(written: string, base: number): Real {
  const [, sign, rest = ""] = /^\s*(-?)\+?(.*?)\s*$/s.exec(written.slice(0, MAX_DIGITS + 4).toLowerCase()) ?? [];
  const prefix = PREFIXES[base];
  const digits = [...(prefix && rest.startsWith(prefix) ? rest.slice(2) : rest).replace(/[_ ]/g, "")];
  const values = digits.map((digit) => Number.parseInt(digit, base));
  if (values.length === 0 || written.length > MAX_DIGITS || values.some(Number.isNaN)) {
    throw domainError(
      `"${written.slice(0, 40)}" is not a whole number in base ${base} of at most ${MAX_DIGITS} digits.`,
    );
  }
  charge(values.length ** 2 / 8);
  const size = values.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
  return integer(sign ? -size : size);
}

/** Digits in quotes, or without them if they are all decimal. */
const digits: Parameter<string, "item"> = {
  manner: "item",
  read: (value, subject) => (typeof value === "string" ? value : String(asWhole(value, subject))),
};

function inBase(name: string, aliases: readonly string[], base: number, example: Builtin["example"]): Builtin {
  const help = `The numeral in base ${base}, as text. \`n to ${name}\` shows the same, and keeps ans a number.`;
  return builtin({ name, aliases, parameters: { n: whole }, help, example, evaluate: ({ n }) => numeral(n, base) });
}

function fromBase(name: string, base: number, example: Builtin["example"]): Builtin {
  const help = `The number that digits in base ${base} stand for.`;
  return builtin({ name, parameters: { digits }, help, example, evaluate: (args) => readNumeral(args.digits, base) });
}

function bitwise(
  name: string,
  aliases: readonly string[],
  operator: BitOperator,
  example: Builtin["example"],
): Builtin {
  return builtin({
    name,
    aliases,
    parameters: { a: whole, b: whole },
    help: `The same as a ${operator} b.`,
    example,
    evaluate: ({ a, b }) => applyBitOperator(operator, integer(a), integer(b)),
  });
}

export const bitBuiltins: readonly Builtin[] = [
  inBase("hex", ["dec2hex"], 16, ["hex(255)", "0xff"]),
  inBase("bin", ["dec2bin", "binary"], 2, ["bin(10)", "0b1010"]),
  inBase("oct", ["dec2oct", "octal"], 8, ["oct(493)", "0o755"]),
  builtin({
    name: "base",
    aliases: ["to_base", "base_repr"],
    parameters: { n: whole, base: wholeBetween(2, 36) },
    help: "The numeral in any base from 2 to 36, as text.",
    example: ["base(100, 7)", "202"],
    evaluate: ({ n, base }) => numeral(n, base),
  }),
  builtin({
    name: "from_base",
    aliases: ["parseint"],
    parameters: { digits, base: wholeBetween(2, 36) },
    help: "The number that digits in any base from 2 to 36 stand for.",
    example: ['from_base("zz", 36)', "1295"],
    evaluate: (args) => readNumeral(args.digits, args.base),
  }),
  fromBase("hex2dec", 16, ['hex2dec("FF")', "255"]),
  fromBase("bin2dec", 2, ["bin2dec(1010)", "10"]),
  bitwise("bitand", ["bitwise_and"], "&", ["bitand(12, 10)", "8"]),
  bitwise("bitor", ["bitwise_or"], "|", ["bitor(12, 10)", "14"]),
  bitwise("bitxor", ["bitwise_xor", "xor"], "xor", ["bitxor(12, 10)", "6"]),
  builtin({
    name: "popcount",
    aliases: ["bit_count", "bitcount"],
    parameters: { n: whole },
    help: "How many bits of |n| are 1.",
    example: ["popcount(0xF0F)", "8"],
    evaluate({ n }) {
      charge(20 * bitLength(n));
      return integer(n.toString(2).replace(/[-0]/g, "").length);
    },
  }),
  builtin({
    name: "bit_length",
    aliases: ["bitlength"],
    parameters: { n: whole },
    help: "How many bits |n| takes.",
    example: ["bit_length(1000)", "10"],
    evaluate: ({ n }) => integer(bitLength(n)),
  }),
  builtin({
    name: "unsigned",
    aliases: ["twos_complement"],
    parameters: { n: whole, bits: wholeBetween(1, MAX_DIGITS) },
    help: "The lowest bits of n, read as an unsigned number: the two's complement of a negative n.",
    example: ["unsigned(-5, 8) to binary", "0b11111011"],
    evaluate: ({ n, bits }) => integer(BigInt.asUintN(bits, n)),
  }),
  builtin({
    name: "signed",
    parameters: { n: whole, bits: wholeBetween(1, MAX_DIGITS) },
    help: "The lowest bits of n, read as a two's complement number.",
    example: ["signed(0xFB, 8)", "-5"],
    evaluate: ({ n, bits }) => integer(BigInt.asIntN(bits, n)),
  }),
];

// Random expressions, each with its text for sangi and its value from MPFR.
import { apply, exponent, fromDecimal, isFiniteNumber, toDigits } from "./mpfr.ts";

/** MPFR's number, or undefined where the expression has no value. */
type Evaluate = (bits: number, rounding: number) => number | undefined;

export interface Tree {
  readonly text: string;
  readonly evaluate: Evaluate;
}

/** Thrown for a part on which MPFR would be too slow. */
export class OutOfReach extends Error {}

const MAX_EXPONENT = 3000;
const MAX_ARGUMENT_BITS: Record<string, number> = { exp: 12, sinh: 12, cosh: 12, gamma: 12, pow: 12, erf: 4, erfc: 4 };
/** This version of MPFR never returns from erf at √3. */
const ROOT_THREE = "1732050807568877e1";

const OPERATORS = { "+": "add", "-": "sub", "*": "mul", "/": "div" };
const RENAMED = { ln: "log", floor: "rint_floor" } as Record<string, string>;
const FUNCTIONS =
  "sqrt sqrt cbrt exp exp ln ln log2 log10 sin sin cos cos tan asin acos atan sinh cosh tanh asinh acosh atanh " +
  "abs floor gamma erf erfc";

function node(text: string, name: string, ...parts: Tree[]): Tree {
  const evaluate: Evaluate = (bits, rounding) => {
    const args = parts.map((part) => part.evaluate(bits, rounding));
    if (args.includes(undefined)) return undefined;
    const last = args.at(-1);
    if (last !== undefined && exponent(last) > (MAX_ARGUMENT_BITS[name] ?? MAX_EXPONENT)) throw new OutOfReach();
    if (name.startsWith("erf") && toDigits(last as number, 16).includes(ROOT_THREE)) throw new OutOfReach();
    const value = apply(name, args as number[], bits, rounding);
    if (!isFiniteNumber(value)) return undefined;
    if (Number.isFinite(exponent(value)) && Math.abs(exponent(value)) > MAX_EXPONENT) throw new OutOfReach();
    return value;
  };
  return { text, evaluate };
}

function literal(text: string): Tree {
  return { text: text.startsWith("-") ? `(${text})` : text, evaluate: (bits) => fromDecimal(text, bits) };
}

function operation(a: Tree, operator: keyof typeof OPERATORS, b: Tree): Tree {
  return node(`(${a.text} ${operator} ${b.text})`, OPERATORS[operator], a, b);
}

function call(name: string, argument: Tree): Tree {
  return node(`${name}(${argument.text})`, RENAMED[name] ?? name, argument);
}

export function randomTree(random: () => number, depth: number): Tree {
  const whole = (below: number): number => Math.floor(random() * below);
  const pick = <T>(items: readonly T[]): T => items[whole(items.length)] as T;
  const branch = (): Tree => randomTree(random, whole(2) === 0 ? depth - 1 : whole(depth));
  const pi = node("pi", "const_pi");
  const someFunction = (): string => pick(FUNCTIONS.split(" "));

  const leaves: (() => Tree)[] = [
    () => literal(`${1 + whole(12)}`),
    () => literal(`0.${whole(1000)}`),
    () => literal(`${pick(["", "-"])}${whole(100)}.${whole(10_000)}`),
    () => literal(`${1 + whole(99)}e${whole(80) - 50}`),
    () => literal(whole(8) === 0 ? `${whole(199) - 99}e${whole(1600) - 800}` : `${whole(2001) - 1000}`),
    () => operation(literal(`${whole(25) - 12}`), "/", literal(`${1 + whole(12)}`)),
    () => pick([pi, node("e", "exp", literal("1"))]),
    () => operation(operation(pi, "*", literal(`${1 + whole(24)}`)), "/", literal(`${1 + whole(12)}`)),
    () => call(pick(["sqrt", "ln"]), literal(`${2 + whole(17)}`)),
  ];
  const power = (base: Tree, to: Tree): Tree => node(`(${base.text}^${to.text})`, "pow", base, to);
  const arithmetic = (): Tree => operation(branch(), pick(["+", "-", "*", "/"] as const), branch());
  const applied = (): Tree => call(someFunction(), branch());
  const cancelling = (): Tree => {
    const [name, at] = [someFunction(), branch()];
    return operation(call(name, operation(at, "+", literal(`1e-${5 + whole(40)}`))), "-", call(name, at));
  };
  const powers = [() => power(branch(), literal(`${whole(14) - 4}`)), () => power(call("abs", branch()), branch())];
  const inner = [arithmetic, arithmetic, arithmetic, arithmetic, applied, applied, applied, cancelling, ...powers];
  return pick(depth === 0 ? leaves : inner)();
}

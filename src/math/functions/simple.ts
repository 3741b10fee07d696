import type { Real } from "../number/index.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { real } from "./parameters.ts";
import type { Value } from "./value.ts";

/** Declares a function of one plain number in one line. `names` is its name and then its aliases, between spaces. */
export function ofOneNumber(
  names: string,
  help: string,
  example: Builtin["example"],
  evaluate: (x: Real) => Value,
): Builtin {
  const [name = "", ...aliases] = names.split(" ");
  return builtin({ name, aliases, parameters: { x: real }, help, example, evaluate: ({ x }) => evaluate(x) });
}

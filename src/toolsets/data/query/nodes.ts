// Nodes that let the calculator's evaluator call back into a table.

import type { Place } from "../../../math/errors.ts";
import type { Context } from "../../../math/functions/builtin.ts";
import { deferred } from "../../../math/functions/parameters.ts";
import type { Value } from "../../../math/functions/value.ts";
import type { Node } from "../../../math/language/syntax.ts";

export type Deferred = () => Value;

/** A node that is worth whatever `value` gives at the time. */
export function liveNode({ start, end }: Place, value: () => Value): Node {
  return { type: "constant", constant: { name: "", aliases: [], value }, start, end };
}

/** A node that decides itself when, and how often, its children are evaluated. */
export function controlNode(
  { start, end }: Place,
  children: readonly Node[],
  run: (children: Deferred[], context: Context) => Value,
): Node {
  const parameters = children.map((_, index) => ({ name: String(index), subject: "", type: deferred }));
  const evaluate = (args: Record<string, unknown>, context: Context): Value =>
    run(Object.values(args) as Deferred[], context);
  return {
    type: "call",
    builtin: { name: "", help: "", example: ["", ""], parameters, evaluate },
    args: children,
    start,
    end,
  };
}

import { acrossLists } from "./broadcast.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { anything, deferred, items } from "./parameters.ts";
import { asBoolean, isList, type Value } from "./value.ts";

function choose(condition: Value, yes: () => Value, no: () => Value): Value {
  if (!isList(condition)) return asBoolean(condition, "The condition of if()") ? yes() : no();
  return acrossLists([condition, yes(), no()], ([test = false, a = false, b = false]) =>
    choose(
      test,
      () => a,
      () => b,
    ),
  );
}

export const logicBuiltins: readonly Builtin[] = [
  builtin({
    name: "if",
    aliases: ["ifelse", "np.where"],
    parameters: { condition: anything, yes: deferred, no: deferred },
    help: "One of two values. The other is not worked out, so a function may call itself.",
    example: ["f(n) = if(n < 2, 1, n * f(n - 1)); f(5)", "120"],
    evaluate: ({ condition, yes, no }) => choose(condition, yes, no),
  }),
  builtin({
    name: "all",
    aliases: ["and"],
    parameters: { conditions: items },
    help: "Whether every condition holds.",
    example: ["all([1, 2, 3] > 0)", "true"],
    evaluate: ({ conditions }) => conditions.every((condition) => asBoolean(condition, "Each condition of all()")),
  }),
  builtin({
    name: "any",
    aliases: ["or"],
    parameters: { conditions: items },
    help: "Whether at least one condition holds.",
    example: ["any([1, 2, 3] > 3)", "false"],
    evaluate: ({ conditions }) => conditions.some((condition) => asBoolean(condition, "Each condition of any()")),
  }),
];

import { MathError } from "../errors.ts";
import { acrossLists } from "../functions/broadcast.ts";
import { type Builtin, type Context, type NamedParameter, signature } from "../functions/builtin.ts";
import { applyOperator } from "../functions/operators.ts";
import { isList, type Value } from "../functions/value.ts";
import { evaluate } from "./evaluate.ts";
import { type Binding, bind, type Scope } from "./scope.ts";
import type { Node, NodeOf } from "./syntax.ts";
import { childrenOf } from "./tree.ts";

const MAX_CALL_DEPTH = 500;

/** An argument in the manner that its parameter asks for, or undefined where it was left out. */
type Given = Parameters<NamedParameter["type"]["read"]>[0] | undefined;

export function evaluateCall({ builtin, args }: NodeOf<"call">, scope: Scope): Value {
  const given = builtin.parameters.map(({ type }, index): Given => {
    const node = args[index];
    if (!node) return undefined;
    switch (type.manner) {
      case "rest":
        return args.slice(index).map((each) => evaluate(each as Node, scope));
      case "deferred":
        return () => evaluate(node, scope);
      case "formula":
        return (x: Value) => withinFormula(node, bindVariables(scope, args[index + 1], x));
      case "variable":
        return variableName(node);
      case "variables":
        return childrenOf(node).map(variableName);
      default:
        return evaluate(node, scope);
    }
  });
  return invoke(builtin, given, scope.session);
}

function variableName(node: Node | undefined): string {
  if (node?.type === "variable") return node.name;
  throw new MathError("wrong_arguments", "After the formula comes the name of its variable, such as x.", node);
}

function bindVariables(scope: Scope, names: Node | undefined, values: Value): Scope {
  if (names?.type !== "list" || !isList(values)) return bind(scope, variableName(names), values);
  return names.items.reduce((outer, name, index) => bind(outer, variableName(name), values[index] as Value), scope);
}

function withinFormula(node: Node, scope: Scope): Value {
  scope.session.openFormulas++;
  try {
    return evaluateFormula(node, scope);
  } finally {
    scope.session.openFormulas--;
  }
}

/** An equation is worth its left side minus its right. */
function evaluateFormula(node: Node, scope: Scope): Value {
  if (node.type === "list") return node.items.map((item) => evaluateFormula(item, scope));
  const [step, further] = node.type === "comparison" ? node.steps : [];
  if (node.type !== "comparison" || step?.operator !== "==" || further) return evaluate(node, scope);
  return applyOperator("-", evaluate(node.first, scope), evaluate(step.operand, scope));
}

function invoke(builtin: Builtin, given: readonly Given[], context: Context): Value {
  const { parameters } = builtin;
  const isSpread = (index: number): boolean =>
    parameters[index]?.type.manner === "item" && isList(given[index] as Value);
  const args: Record<string, unknown> = {};
  for (const [index, parameter] of parameters.entries()) {
    const { name, type } = parameter;
    const argument = given[index];
    if (isSpread(index)) {
      const lists = given.map((each, at) => (isSpread(at) ? (each as Value) : false));
      return acrossLists(lists, (items) =>
        invoke(
          builtin,
          given.map((each, at) => (isSpread(at) ? items[at] : each)),
          context,
        ),
      );
    }
    args[name] = argument === undefined ? type.absent?.value : readArgument(builtin, parameter, argument);
  }
  return builtin.evaluate(args, context);
}

/** Among several arguments, one of the wrong kind is often just in the wrong place. */
function readArgument(builtin: Builtin, { type, subject }: NamedParameter, argument: NonNullable<Given>): unknown {
  try {
    return type.read(argument, subject);
  } catch (error) {
    const mayBeMisplaced = error instanceof MathError && ["domain_error", "wrong_type"].includes(error.code);
    if (mayBeMisplaced && builtin.parameters.length > 1) error.message += ` The order is ${signature(builtin)}.`;
    throw error;
  }
}

function tooDeep(name: string): MathError {
  return new MathError(
    "too_deep",
    `${name} calls itself too deeply: the limit is ${MAX_CALL_DEPTH} calls. End it with if(…), or use sum() or product().`,
  );
}

export function evaluateApplication({ name, args }: NodeOf<"application">, scope: Scope): Value {
  const { session, calls } = scope;
  const definition = session.functions.get(name);
  if (definition?.parameters.length !== args.length) {
    throw new MathError(
      "wrong_arguments",
      `${name} was defined again with other parameters. Give each function its own name.`,
    );
  }
  if (calls >= MAX_CALL_DEPTH) throw tooDeep(name);
  let bindings: Binding | undefined;
  for (const [index, parameter] of definition.parameters.entries()) {
    bindings = { name: parameter, value: evaluate(args[index] as Node, scope), outer: bindings };
  }
  try {
    return evaluate(definition.value, { session, bindings, calls: calls + 1 });
  } catch (error) {
    // A deeply nested body can fill the stack in fewer calls than the limit.
    throw calls === 0 && error instanceof RangeError && /call stack/.test(error.message) ? tooDeep(name) : error;
  }
}

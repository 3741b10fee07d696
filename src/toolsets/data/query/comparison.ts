import type { Value } from "../../../math/functions/value.ts";
import type { Node, NodeOf } from "../../../math/language/syntax.ts";
import { mapChildren } from "../../../math/language/tree.ts";
import { readAnyNumber } from "../table/shape.ts";
import { fold } from "../table/text-column.ts";
import type { Binder } from "./bind.ts";
import { type Bound, composed } from "./bound.ts";
import { controlNode, type Deferred } from "./nodes.ts";
import { textsIn, viewToCompare } from "./views.ts";

/** Text is compared in any letter case and width, and quoted numbers as numbers where the column holds those. */
export function bindComparison(node: NodeOf<"comparison">, binder: Binder): Bound {
  const operands = [node.first, ...node.steps.map(({ operand }) => operand)];
  const isOrdering = node.steps.some(({ operator }) => /[<>]/.test(operator));
  const views = operands.map((operand) => {
    const column = binder.columnOf(operand);
    return (
      column &&
      viewToCompare(
        column,
        operands.filter((other) => other !== operand),
        isOrdering,
        binder.cursor.table,
      )
    );
  });
  const isOfText = views.includes("folded") || operands.some((operand) => textsIn(operand).length > 0);
  const convert = views.includes("number") ? (text: string): Value => readAnyNumber(text)?.value ?? text : fold;

  const parts = operands.map((operand, index): Bound => {
    const bound = binder.bind(operand, views[index] ?? "as it is");
    if (views[index] || !isOfText) return bound;
    return { ...bound, node: withTexts(bound.node, convert) };
  });
  const nodes = parts.map((part) => part.node);
  return composed(
    mapChildren(node, () => nodes.shift() as Node),
    parts,
  );
}

function withTexts(node: Node, convert: (text: string) => Value): Node {
  const change = (value: Value): Value => (typeof value === "string" ? convert(value) : value);
  if (node.type === "literal") return { ...node, value: change(node.value) };
  if (node.type === "list") return mapChildren(node, (item) => withTexts(item, convert));
  return controlNode(node, [node], ([evaluate]) => change((evaluate as Deferred)()));
}

import type { Node, Step } from "./syntax.ts";

/** A copy of the node, with each child replaced. */
export function mapChildren(node: Node, replace: (child: Node) => Node): Node {
  const inSteps = <Kind>(steps: readonly Step<Kind>[]): Step<Kind>[] =>
    steps.map((step) => ({ ...step, operand: replace(step.operand) }));
  switch (node.type) {
    case "literal":
    case "extreme":
    case "variable":
    case "constant":
      return node;
    case "list":
      return { ...node, items: node.items.map(replace) };
    case "unary":
    case "conversion":
      return { ...node, operand: replace(node.operand) };
    case "power":
      return { ...node, base: replace(node.base), exponent: replace(node.exponent) };
    case "chain":
      return { ...node, first: replace(node.first), steps: inSteps(node.steps) };
    case "comparison":
      return { ...node, first: replace(node.first), steps: inSteps(node.steps) };
    case "logic":
      return { ...node, operands: node.operands.map(replace) };
    case "residue":
      return { ...node, operand: replace(node.operand), modulus: replace(node.modulus) };
    case "call":
      return { ...node, args: node.args.map((argument) => argument && replace(argument)) };
    case "application":
      return { ...node, args: node.args.map(replace) };
    case "quantity":
      return { ...node, magnitude: replace(node.magnitude) };
    case "selection":
      return { ...node, list: replace(node.list), condition: replace(node.condition) };
    case "comprehension":
      return {
        ...node,
        source: replace(node.source),
        item: replace(node.item),
        condition: node.condition && replace(node.condition),
      };
  }
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  mapChildren(node, (child) => {
    children.push(child);
    return child;
  });
  return children;
}

/** The node and everything under it. */
export function descendants(node: Node): Node[] {
  return [node, ...childrenOf(node).flatMap(descendants)];
}

// The tree as text that leaves nothing to convention, and that reads back as the same calculation.
import type { Operator } from "../functions/operators.ts";
import type { Format, Node, NodeOf, Program, Statement } from "./syntax.ts";

const [CONVERSION, LOGIC, NOT, COMPARISON, BITS, SUM, PRODUCT, SIGN, QUANTITY, POWER, POSTFIX, ATOM] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
] as const;

interface Written {
  readonly text: string;
  /** How tightly its loosest operator binds. */
  readonly level: number;
}

function levelOf(operator: Operator): number {
  if (operator === ".^") return POWER;
  if (operator === "+" || operator === "-") return SUM;
  return ["&", "|", "xor", "<<", ">>"].includes(operator) ? BITS : PRODUCT;
}

function bracketed({ text, level }: Written, least: number): string {
  return level < least ? `(${text})` : text;
}

function atLeast(node: Node, least: number): string {
  return bracketed(write(node), least);
}

function joined(nodes: readonly Node[]): string {
  return nodes.map((node) => write(node).text).join(", ");
}

function name(text: string): string {
  return /^[\p{L}_][\p{L}\p{M}\d_]*$/u.test(text) ? text : `\`${text}\``;
}

function write(node: Node): Written {
  switch (node.type) {
    case "literal":
    case "extreme":
      return { text: node.text, level: ATOM };
    case "variable":
      return { text: name(node.name), level: ATOM };
    case "constant":
      return { text: node.constant.name, level: ATOM };
    case "list":
      return { text: `[${joined(node.items)}]`, level: ATOM };
    case "unary":
      if (node.operator === "%") return { text: `${atLeast(node.operand, ATOM)}%`, level: POSTFIX };
      if (node.operator === "not") return { text: `not ${atLeast(node.operand, SUM)}`, level: NOT };
      return { text: `${node.operator}${atLeast(node.operand, QUANTITY)}`, level: SIGN };
    case "power":
      return { text: `${atLeast(node.base, ATOM)}^${atLeast(node.exponent, ATOM)}`, level: POWER };
    case "chain":
      return writeChain(node);
    case "comparison": {
      const steps = node.steps.map(
        ({ operator, operand }) => ` ${operator} ${atLeast(operand, operator.endsWith("in") ? ATOM : SUM)}`,
      );
      return { text: `${atLeast(node.first, SUM)}${steps.join("")}`, level: COMPARISON };
    }
    case "logic":
      return { text: node.operands.map((operand) => atLeast(operand, NOT)).join(` ${node.operator} `), level: LOGIC };
    case "residue":
      return { text: `mod(${joined([node.operand, node.modulus])})`, level: ATOM };
    case "call":
      return writeCall(node);
    case "application":
      return { text: `${node.name}(${joined(node.args)})`, level: ATOM };
    case "quantity": {
      const { label } = node.unit;
      const magnitude = node.magnitude.type === "literal" ? node.magnitude.text : `(${write(node.magnitude).text})`;
      return { text: measured(magnitude, label), level: label.startsWith("1/") ? PRODUCT : QUANTITY };
    }
    case "conversion":
      return {
        text: `${write(node.operand).text} to ${node.unit ? node.unit.label : JSON.stringify(node.target)}`,
        level: CONVERSION,
      };
    case "selection":
      return { text: `${atLeast(node.list, ATOM)}[${write(node.condition).text}]`, level: ATOM };
    case "comprehension": {
      const condition = node.condition ? ` if ${write(node.condition).text}` : "";
      return {
        text: `[${write(node.item).text} for ${node.name} in ${write(node.source).text}${condition}]`,
        level: ATOM,
      };
    }
  }
}

/** A number and its unit's label. In "25 1/L", the 1 would look like part of the number. */
export function measured(number: string, label: string): string {
  if (label.startsWith("1/")) return `${number} ${label.slice(1)}`;
  return label === "°" || label === "%" || label === "" ? `${number}${label}` : `${number} ${label}`;
}

function writeChain({ first, steps }: NodeOf<"chain">): Written {
  let left = write(first);
  for (const { operator, operand } of steps) {
    const level = levelOf(operator);
    const isMarkup = operator === "markup" || operator === "discount";
    // Brackets go around a quantity beside / and around nested bit operators, which few know the order of.
    const least = level === BITS ? SUM : operator === "/" ? POWER : level + 1;
    const right = isMarkup
      ? `* (1 ${operator === "markup" ? "+" : "-"} ${atLeast(operand, PRODUCT)})`
      : `${operator} ${atLeast(operand, least)}`;
    left = { text: `${bracketed(left, level === BITS ? SUM : level === POWER ? ATOM : level)} ${right}`, level };
  }
  return left;
}

function writeCall({ builtin, args }: NodeOf<"call">): Written {
  const gap = Array.from(args).indexOf(undefined);
  const written = Array.from(args).flatMap((node, index) => {
    const label = gap >= 0 && index > gap ? `${builtin.parameters[index]?.name}=` : "";
    return node ? `${label}${write(node).text}` : [];
  });
  return { text: `${builtin.name}(${written.join(", ")})`, level: ATOM };
}

function writeStatement(statement: Statement): string {
  const { text } = write(statement.value);
  if (statement.type === "expression") return text;
  return `${name(statement.name)}${statement.type === "definition" ? `(${statement.parameters.join(", ")})` : ""} = ${text}`;
}

function writeFormat(format: Format): string {
  if (format.type === "base") return `base ${format.base}`;
  if (format.type === "digits") return `${format.digits} digits`;
  return format.type === "units" ? format.units.map(({ label }) => label).join(" ") : format.type;
}

export function plainForm({ statements, format }: Program): string {
  return `${statements.map(writeStatement).join("; ")}${format ? ` to ${writeFormat(format)}` : ""}`;
}

// Ties an expression to a table. The calculator's evaluator then runs it, and calls back for each cell.

import type { Builtin, Parameter } from "../../../math/functions/builtin.ts";
import { date, items, text } from "../../../math/functions/parameters.ts";
import type { Value } from "../../../math/functions/value.ts";
import type { Node, NodeOf } from "../../../math/language/syntax.ts";
import { mapChildren } from "../../../math/language/tree.ts";
import { integer } from "../../../math/number/index.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import type { Column } from "../table/column.ts";
import { findColumn } from "../table/names.ts";
import { isCurrency } from "../table/spelled-number.ts";
import { aggregate } from "./aggregate.ts";
import { type Bound, composed } from "./bound.ts";
import { bindComparison } from "./comparison.ts";
import type { Cursor } from "./cursor.ts";
import { lenientLogic, strictSum } from "./empty-cells.ts";
import { count, isblank, number, TEXT_TESTS } from "./functions.ts";
import { NoValue } from "./no-value.ts";
import { liveNode } from "./nodes.ts";
import { ROW_NUMBER } from "./parse-formula.ts";
import { type Use, viewFor } from "./views.ts";

/** Functions of lists that are not of numbers. */
const USES: Readonly<Record<string, Use>> = {
  count: "label",
  count_distinct: "label",
  unique: "label",
  mode: "label",
  multimode: "label",
  nth: "label",
  reverse: "label",
  min: "order",
  max: "order",
  sort: "order",
};

export class Binder {
  readonly cursor: Cursor;
  /** Whether anything of the table was mentioned. */
  usesTable = false;
  usesRowNumber = false;
  /** Whether the place being bound is evaluated for one row at a time. */
  #inRow: boolean;
  readonly #shadowed: string[] = [];

  constructor(cursor: Cursor, inRow: boolean) {
    this.cursor = cursor;
    this.#inRow = inRow;
  }

  bind(node: Node, use: Use): Bound {
    switch (node.type) {
      case "variable":
        return this.#variable(node, use);
      case "comparison":
        return bindComparison(node, this);
      case "logic":
        return this.#logic(node, node.operator, node.operands);
      case "chain":
        return this.#chain(node);
      case "call":
        return this.#call(node, use);
      case "selection":
      case "comprehension":
        throw new ToolError("syntax_error", "Pick rows with where, or inside a function with if(condition, value, 0).");
      default:
        return this.#children(node, node.type === "list" ? use : "calculate").bound;
    }
  }

  /** The column that a node is the name of, if any. */
  columnOf(node: Node): Column | undefined {
    if (node.type !== "variable" || this.#shadowed.includes(node.name)) return undefined;
    return findColumn(this.cursor.table.columns, node.name);
  }

  #variable(node: NodeOf<"variable">, use: Use): Bound {
    const { cursor } = this;
    const column = this.columnOf(node);
    if (!column && !ROW_NUMBER.test(node.name)) return composed(node, []);
    this.usesTable = true;
    if (!column) {
      this.usesRowNumber = true;
      return { node: liveNode(node, () => integer(cursor.rowNumber)), perRow: true, reads: [] };
    }
    // Whoever writes 金額 for 金額(千円) must not miss the unit.
    if (/[)）\]]$/.test(column.name) && !/[)）\]]$/.test(node.name))
      cursor.notes.add(`${node.name} is ${column.name}.`);
    const view = viewFor(use, column, cursor);
    const reading = cursor.table.read(column, view);
    for (const note of reading.notes) cursor.notes.add(note);
    // Text that is compared is never unknown: an empty cell differs from "East".
    const cell =
      view === "folded" ? () => reading.values.at(cursor.position) ?? "" : () => cursor.cell(column, reading);
    const value = (): Value => {
      const found = cell();
      if (found instanceof NoValue) throw found;
      return found;
    };
    const hasGaps = view !== "folded" && reading.hasGaps;
    return { node: liveNode(node, value), perRow: true, reads: [{ column, reading, hasGaps }], cell };
  }

  #children(node: Node, use: Use): { bound: Bound; parts: Bound[] } {
    const parts: Bound[] = [];
    const mapped = mapChildren(node, (child) => {
      parts.push(this.bind(child, use));
      return (parts.at(-1) as Bound).node;
    });
    return { bound: composed(mapped, parts), parts };
  }

  #logic(node: Node, operator: "and" | "or", operands: readonly Node[]): Bound {
    const parts = operands.map((operand) => this.bind(operand, "boolean"));
    const nodes = parts.map((part) => part.node);
    const { start, end } = node;
    const plain: Node = { type: "logic", operator, operands: nodes, start, end };
    return composed(parts.some(hasGaps) ? lenientLogic(node, operator, nodes) : plain, parts);
  }

  #chain(node: NodeOf<"chain">): Bound {
    const operators = new Set(node.steps.map(({ operator }) => operator));
    const operands = [node.first, ...node.steps.map(({ operand }) => operand)];
    if ((operators.has("&") || operators.has("|")) && operands.some(({ type }) => type === "comparison")) {
      return this.#logic(node, operators.has("&") ? "and" : "or", operands);
    }
    const { bound, parts } = this.#children(node, "calculate");
    return operators.has("+") || operators.has("-") ? this.#joined(bound, parts) : bound;
  }

  /** Numbers of one row that are added together, or that min() and the like choose among. */
  #joined(whole: Bound, parts: readonly Bound[]): Bound {
    const terms = parts.filter(({ reads }) => reads.some(({ reading }) => reading.expected.includes("number")));
    refuseMixedCurrencies(terms);
    if (terms.length < 2 || !terms.some(hasGaps)) return whole;
    return {
      ...whole,
      node: strictSum(whole.node, terms, this.cursor),
    };
  }

  #call(node: NodeOf<"call">, use: Use): Bound {
    const { builtin, args } = node;
    if (builtin === count && args.length === 0) return this.#countRows(node);
    if ((builtin.name === "any" || builtin.name === "all") && args.length > 1) {
      return this.#logic(node, builtin.name === "all" ? "and" : "or", args as Node[]);
    }
    // Within a row, max(a, b) is the greater of two cells. Anywhere else it is the greatest of two columns.
    const choosesInRow = this.#inRow && args.length > 1 && builtin.parameters[0]?.type.read === items.read;
    const takesList = (index: number): boolean =>
      !choosesInRow && builtin.name !== "if" && ["whole", "rest"].includes(parameterAt(builtin, index)?.manner ?? "");

    const [outerInRow, outerShadowed] = [this.#inRow, this.#shadowed.length];
    const variable = args[builtin.parameters.findIndex(({ type }) => type.manner === "variable")];
    if (variable?.type === "variable") this.#shadowed.push(variable.name);
    const parts = args.map((argument, index) => {
      this.#inRow = outerInRow || takesList(index);
      return argument && this.bind(takesList(index) ? this.#asName(argument) : argument, useOf(builtin, index, use));
    });
    [this.#inRow, this.#shadowed.length] = [outerInRow, outerShadowed];

    const given = parts.filter((part) => part !== undefined);
    if (parts.some((part, index) => part?.perRow && takesList(index)))
      return composed(aggregate(node, parts, this.cursor), []);
    const whole = composed({ ...node, args: parts.map((part) => part?.node) }, given);
    return choosesInRow ? this.#joined(whole, given) : whole;
  }

  #countRows(node: Node): Bound {
    const { cursor } = this;
    this.usesTable = true;
    const value = (): Value => {
      for (const position of cursor.group) cursor.use(position);
      return integer(cursor.group.length);
    };
    return composed(liveNode(node, value), []);
  }

  /** Other languages write sum("unit price") and sum([unit price]). */
  #asName(node: Node): Node {
    if (node.type === "list" && node.items.length === 1)
      return this.columnOf(node.items[0] as Node) ? (node.items[0] as Node) : node;
    if (node.type !== "literal" || typeof node.value !== "string") return node;
    const name: Node = { type: "variable", name: node.value, start: node.start, end: node.end };
    return this.columnOf(name) ? name : node;
  }
}

/** Only columns on their own are compared: `usd * rate` may well be yen. */
function refuseMixedCurrencies(terms: readonly Bound[]): void {
  const units = new Set(terms.flatMap(({ cell, reads }) => (cell && reads[0]?.reading.unit) || []).filter(isCurrency));
  if (units.size > 1) {
    throw new ToolError("wrong_type", `Amounts in ${[...units].join(" and ")} do not add up. Multiply one by a rate.`);
  }
}

function hasGaps({ reads }: Bound): boolean {
  return reads.some((read) => read.hasGaps);
}

function parameterAt({ parameters }: Builtin, index: number): Parameter<unknown> | undefined {
  return parameters[Math.min(index, parameters.length - 1)]?.type;
}

/** What a function does with the argument at this index. `outer` is what is done with its result. */
function useOf(builtin: Builtin, index: number, outer: Use): Use {
  const read = parameterAt(builtin, index)?.read;
  if (builtin === number && index === 0) return "bare number";
  if (builtin === isblank || TEXT_TESTS.includes(builtin) || read === text.read) return "text";
  if (read === date.read || (builtin.name === "date" && index === 0)) return "date";
  if (builtin.name === "if") return index === 0 ? "boolean" : outer;
  if (builtin.name === "ifblank") return outer;
  if (builtin.name === "any" || builtin.name === "all") return "boolean";
  return USES[builtin.name] ?? "calculate";
}

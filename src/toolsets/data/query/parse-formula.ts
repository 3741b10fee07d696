import { MathError } from "../../../math/errors.ts";
import { parse } from "../../../math/language/parse/program.ts";
import type { Node, Program } from "../../../math/language/syntax.ts";
import { descendants, mapChildren } from "../../../math/language/tree.ts";
import type { Column } from "../table/column.ts";
import { findColumn, unknownColumn } from "../table/names.ts";
import { TABLE_BUILTINS } from "./functions.ts";

/** The number that a spreadsheet gives a row. A column of the same name wins. */
export const ROW_NUMBER = /^row(?:_number)?$/i;

/** Parses with the columns as variables. The program's last statement holds all that earlier ones assigned. */
export function parseFormula(source: string, columns: readonly Column[], isCondition: boolean): Program {
  const program = parseWithColumns(source, columns, isCondition);
  const assigned = new Map<string, Node>();
  const inline = (node: Node): Node =>
    (node.type === "variable" && assigned.get(node.name)) || mapChildren(node, inline);
  const statements = program.statements.flatMap((statement, index) => {
    if (statement.type === "definition") return statement;
    const value = inline(statement.value);
    assigned.set(statement.type === "assignment" ? statement.name : "ans", value);
    return index === program.statements.length - 1 ? { ...statement, value } : [];
  });

  // In sum(hours), a table without that column must not yield one hour.
  const bareUnit = statements.flatMap(({ value }) => descendants(value)).find(isBareUnit);
  if (bareUnit) throw unknownColumn(columns, source.slice(bareUnit.start, bareUnit.end));
  return { ...program, statements };
}

function parseWithColumns(source: string, columns: readonly Column[], isCondition: boolean): Program {
  const isVariable = (name: string): boolean => findColumn(columns, name) !== undefined || ROW_NUMBER.test(name);
  try {
    return parse(source, { isVariable, builtins: TABLE_BUILTINS, isCondition: isCondition || !/[;\n]/.test(source) });
  } catch (error) {
    if (!(error instanceof MathError) || error.code !== "unknown_name" || !error.place) throw error;
    const { start, end } = error.place;
    if (/^\s*[(（]/.test(source.slice(end))) throw error;
    throw unknownColumn(columns, source.slice(start, end).replaceAll("`", ""));
  }
}

function isBareUnit(node: Node): boolean {
  return node.type === "quantity" && node.magnitude.type === "literal" && node.magnitude.end >= node.end;
}

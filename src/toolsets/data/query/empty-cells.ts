// An empty cell makes its row's value unknown, and the row is skipped. These are the two exceptions.

import { asBoolean } from "../../../math/functions/value.ts";
import type { Node } from "../../../math/language/syntax.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { spellName } from "../table/wording.ts";
import type { Bound } from "./bound.ts";
import type { Cursor } from "./cursor.ts";
import { attempt, NoValue } from "./no-value.ts";
import { controlNode, type Deferred } from "./nodes.ts";

/** `a or b` holds if one side does, and `a and b` fails if one side does, whatever the other side lacks. */
export function lenientLogic(node: Node, operator: "and" | "or", operands: readonly Node[]): Node {
  const deciding = operator === "or";
  return controlNode(node, operands, (sides) => {
    let lack: NoValue | undefined;
    for (const side of sides) {
      const value = attempt(side);
      if (value instanceof NoValue) lack = lack?.misfit ? lack : value;
      else if (asBoolean(value, `Each side of ${operator}`) === deciding) return deciding;
    }
    if (lack) throw lack;
    return !deciding;
  });
}

/** In `income - expense`, a spreadsheet takes an empty cell as 0 and a database drops the row. The user must say which. */
export function strictSum(node: Node, terms: readonly Bound[], cursor: Cursor): Node {
  return controlNode(node, [node, ...terms.map((term) => term.node)], ([whole, ...parts]) => {
    const value = attempt(whole as Deferred);
    if (!(value instanceof NoValue)) return value;
    const wouldBeLost = ({ reads }: Bound, index: number): boolean =>
      reads.some(({ reading }) => reading.values.at(cursor.position) !== undefined) &&
      !(attempt(parts[index] as Deferred) instanceof NoValue);
    if (value.misfit || !terms.some(wouldBeLost)) throw value;
    const name = spellName(value.column.name);
    throw new ToolError(
      "empty_cell",
      `${name} is empty in row ${cursor.rowNumber}, and what it is combined with is not. ` +
        `Count it as 0 with ifblank(${name}, 0), or leave such rows out with where: ${name} != "".`,
    );
  });
}

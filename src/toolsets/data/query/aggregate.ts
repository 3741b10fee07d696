import { items } from "../../../math/functions/parameters.ts";
import { isReal, type Value } from "../../../math/functions/value.ts";
import { evaluateCall } from "../../../math/language/evaluate-calls.ts";
import { type Session, scopeOf } from "../../../math/language/scope.ts";
import type { Node, NodeOf } from "../../../math/language/syntax.ts";
import { descendants } from "../../../math/language/tree.ts";
import { precision, sum } from "../../../math/number/index.ts";
import type { Bound } from "./bound.ts";
import type { Cursor } from "./cursor.ts";
import type { NoValue } from "./no-value.ts";
import { controlNode, type Deferred } from "./nodes.ts";

type Reader = () => Value | NoValue;

const ROWS_IN_A_PARTIAL_SUM = 2000;

/** A call such as sum(price * qty). Each argument that has a value for each row is gathered into a list. */
export function aggregate(call: NodeOf<"call">, args: readonly (Bound | undefined)[], cursor: Cursor): Node {
  const given = args.flatMap((bound, index) => (bound ? { ...bound, index } : []));
  const lists = given.filter(({ perRow }) => perRow);
  // sum(a, b) pools its values, but correlation(a, b) pairs them, and so needs the same rows of each.
  const isPooled = call.builtin.parameters.at(-1)?.type.read === items.read;
  const isSum = call.builtin.name === "sum";

  const nodes = given.map(({ node }) => node);
  const gathering = controlNode(call, nodes, (deferred, context) => {
    const readers = lists.map((list) => list.cell ?? (deferred[given.indexOf(list)] as Deferred));
    const gatherAlone = (reader: Reader): Value[] =>
      isSum ? partialSums(reader, cursor) : (gather([reader], cursor.group, cursor)[0] ?? []);
    const gathered = isPooled ? readers.map(gatherAlone) : gather(readers, cursor.group, cursor);
    const literals: (Node | undefined)[] = [];
    for (const [at, bound] of given.entries()) {
      const value = bound.perRow ? (gathered[lists.indexOf(bound)] as Value) : (deferred[at] as Deferred)();
      literals[bound.index] = { type: "literal", text: "", value, start: call.start, end: call.end };
    }
    return evaluateCall({ ...call, args: literals }, scopeOf(context as Session));
  });
  // A variable of the user's, as in solve(sum(cash / (1 + r)^t), r), changes the value within one group.
  return nodes.flatMap(descendants).some(({ type }) => type === "variable")
    ? gathering
    : oncePerGroup(gathering, cursor);
}

/** One list for each reader, from the rows in which all have a value. */
function gather(readers: readonly Reader[], positions: readonly number[], cursor: Cursor): Value[][] {
  const outer = cursor.position;
  const lists = readers.map((): Value[] => []);
  for (const position of positions) {
    let filled = 0;
    for (const reader of readers) {
      const value = cursor.valueAt(position, reader);
      if (value !== undefined) lists[filled++]?.push(value);
    }
    if (filled === readers.length) cursor.use(position);
    else for (const list of lists.slice(0, filled)) list.pop();
  }
  cursor.position = outer;
  return lists;
}

/** A sum needs no list of a million values, which would outlive the garbage collector's cheap passes. */
function partialSums(reader: Reader, cursor: Cursor): Value[] {
  const { group } = cursor;
  const sums: Value[] = [];
  for (let start = 0; start < group.length; start += ROWS_IN_A_PARTIAL_SUM) {
    const [values = []] = gather([reader], group.slice(start, start + ROWS_IN_A_PARTIAL_SUM), cursor);
    if (values.every(isReal)) {
      if (values.length > 0) sums.push(sum(values));
    } else sums.push(...values);
  }
  return sums;
}

/** In sum((x - mean(x))^2), the mean is the same for every row. */
function oncePerGroup(node: Node, cursor: Cursor): Node {
  let kept: { group: readonly number[]; bits: number; value: Value } | undefined;
  return controlNode(node, [node], ([evaluate]) => {
    const { group } = cursor;
    if (kept?.group !== group || kept.bits !== precision())
      kept = { group, bits: precision(), value: (evaluate as Deferred)() };
    return kept.value;
  });
}

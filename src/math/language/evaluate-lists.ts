import { charge } from "../budget.ts";
import { MathError } from "../errors.ts";
import { eachItem, requireListLength, requireSameLength } from "../functions/broadcast.ts";
import { asList } from "../functions/parameters.ts";
import { asBoolean, isList, type List, type Value } from "../functions/value.ts";
import { evaluate } from "./evaluate.ts";
import { bind, type Scope } from "./scope.ts";
import type { NodeOf } from "./syntax.ts";

const MAX_LIST_DEPTH = 8;

/** a = [a, a], repeated, doubles a list's size without using memory, so each new list is measured. */
function countItems(list: List, depth: number): number {
  if (depth > MAX_LIST_DEPTH) throw new MathError("too_deep", `Lists nest at most ${MAX_LIST_DEPTH} deep.`);
  charge(10 * list.length);
  let count = 0;
  for (const item of list) {
    count += isList(item) ? Math.max(1, countItems(item, depth + 1)) : 1;
    requireListLength(count);
  }
  return count;
}

export function evaluateList({ items }: NodeOf<"list">, scope: Scope): List {
  const list = items.map((item) => evaluate(item, scope));
  countItems(list, 1);
  return list;
}

export function evaluateSelection({ list, condition }: NodeOf<"selection">, scope: Scope): List {
  const values = evaluate(list, scope);
  const keep = evaluate(condition, scope);
  if (!isList(values)) throw new MathError("wrong_type", "Only a list takes [condition]. To multiply, write * (…).");
  if (!isList(keep)) {
    throw new MathError(
      "ambiguous",
      "Positions count from 0 in some languages and from 1 in others. Write nth(list, 1) for the first item.",
    );
  }
  requireSameLength(values, keep);
  charge(30 * values.length);
  return values.filter((_, index) => asBoolean(keep[index] as Value, "Each condition in […]"));
}

export function evaluateComprehension({ item, name, source, condition }: NodeOf<"comprehension">, scope: Scope): List {
  const values = asList(evaluate(source, scope), "What follows in");
  const kept = values.filter(
    (value) => !condition || asBoolean(evaluate(condition, bind(scope, name, value)), "What follows if"),
  );
  let count = 0;
  return eachItem(kept, (value) => {
    const result = evaluate(item, bind(scope, name, value));
    count += isList(result) ? countItems(result, 2) : 1;
    requireListLength(count);
    return result;
  });
}

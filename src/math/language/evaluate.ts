// From a tree to its value, at the working precision. Call these inside `refine` and `withBudget`.
import { charge } from "../budget.ts";
import { MathError } from "../errors.ts";
import { pairwise } from "../functions/broadcast.ts";
import { applyComparator } from "../functions/comparison.ts";
import { applyOperator, applyUnary } from "../functions/operators.ts";
import { asBoolean, isList, isReal, type Value } from "../functions/value.ts";
import { decimal, estimate, print } from "../number/index.ts";
import { evaluateApplication, evaluateCall } from "./evaluate-calls.ts";
import { evaluateComprehension, evaluateList, evaluateSelection } from "./evaluate-lists.ts";
import { evaluateResidue } from "./evaluate-residue.ts";
import { convertValue, withUnit } from "./evaluate-units.ts";
import { locate } from "./places.ts";
import { type Scope, type Session, scopeOf, valueOfName } from "./scope.ts";
import type { Node, NodeOf, Program, Step } from "./syntax.ts";

/** The value of the last statement. */
export function run({ statements }: Program, session: Session): Value {
  const scope = scopeOf(session);
  let value: Value = false;
  for (const statement of statements) {
    if (statement.type === "definition") session.functions.set(statement.name, statement);
    else {
      value = evaluate(statement.value, scope);
      if (statement !== statements.at(-1))
        session.variables.set(statement.type === "assignment" ? statement.name : "ans", value);
    }
  }
  return value;
}

export function evaluate(node: Node, scope: Scope): Value {
  if (node.type === "literal") return node.value;
  try {
    charge(100);
    return evaluateNode(node, scope);
  } catch (error) {
    throw locate(error, node);
  }
}

function evaluateNode(node: Exclude<Node, { type: "literal" }>, scope: Scope): Value {
  switch (node.type) {
    case "extreme":
      return decimal(node.text);
    case "variable":
      return valueOfName(scope, node.name) ?? notYetSet(node.name);
    case "constant":
      if (node.constant.note) scope.session.warn(node.constant.note);
      return node.constant.value(scope.session);
    case "unary":
      return applyUnary(node.operator, evaluate(node.operand, scope));
    case "power":
      return applyOperator("^", evaluate(node.base, scope), evaluate(node.exponent, scope));
    case "chain":
      return evaluateChain(node, scope);
    case "comparison":
      return evaluateComparison(node, scope);
    case "logic":
      return evaluateLogic(node, scope);
    case "residue":
      return evaluateResidue(node, scope);
    case "call":
      return evaluateCall(node, scope);
    case "application":
      return evaluateApplication(node, scope);
    case "quantity":
      return withUnit(evaluate(node.magnitude, scope), node.unit);
    case "conversion":
      return convertValue(evaluate(node.operand, scope), node, scope.session);
    case "list":
      return evaluateList(node, scope);
    case "selection":
      return evaluateSelection(node, scope);
    case "comprehension":
      return evaluateComprehension(node, scope);
  }
}

function notYetSet(name: string): never {
  throw new MathError("unknown_name", `${name} has no value yet. Set it before it is used.`);
}

function evaluateChain({ first, steps, start }: NodeOf<"chain">, scope: Scope): Value {
  let value = evaluate(first, scope);
  for (const step of steps) {
    const operand = evaluate(step.operand, scope);
    try {
      charge(100);
      if (step.ambiguousBelow) checkMarkup(value, operand, step);
      value = applyOperator(step.operator, value, operand);
    } catch (error) {
      // In a long chain, the operand at fault says more than the whole does.
      throw locate(error, steps.length === 1 ? { start, end: step.operand.end } : step.operand);
    }
  }
  return value;
}

/** 0.05 + 2% is 0.07 to a banker and 0.051 to a shopkeeper. */
function checkMarkup(amount: Value, rate: Value, { operator, ambiguousBelow = 0 }: Step): void {
  if (!isReal(amount) || !isReal(rate) || Math.abs(estimate(amount)) >= ambiguousBelow) return;
  const [a, b, sign] = [print(amount).text, print(rate).text, operator === "markup" ? "+" : "-"];
  throw new MathError(
    "ambiguous",
    `The percentage could be of ${a}, or ${a} could be a rate too. Write ${a} * (1 ${sign} ${b}) or ${a} ${sign} ${b}.`,
  );
}

function both(operator: "and" | "or", a: Value, b: Value): Value {
  if (isList(a) || isList(b)) return pairwise(a, b, (x, y) => both(operator, x, y));
  const subject = `Each side of ${operator}`;
  const [x, y] = [asBoolean(a, subject), asBoolean(b, subject)];
  return operator === "and" ? x && y : x || y;
}

/** a < b < c is a < b and b < c. */
function evaluateComparison({ first, steps }: NodeOf<"comparison">, scope: Scope): Value {
  let left = evaluate(first, scope);
  let holds: Value = true;
  for (const { operator, operand } of steps) {
    const right = evaluate(operand, scope);
    const outcome = applyComparator(operator, left, right);
    holds = holds === true ? outcome : both("and", holds, outcome);
    left = right;
  }
  return holds;
}

function evaluateLogic({ operator, operands }: NodeOf<"logic">, scope: Scope): Value {
  const deciding = operator === "or";
  let value: Value = !deciding;
  for (const operand of operands) {
    value = both(operator, value, evaluate(operand, scope));
    if (value === deciding) break;
  }
  return value;
}

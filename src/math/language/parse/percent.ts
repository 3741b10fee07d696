// The meanings of %: a hundredth, a remainder, and a markup or a discount.
import { noteConvention } from "../read/remarks.ts";
import type { Node, Step } from "../syntax.ts";
import { isTimesLetter, startsOperand } from "./keywords.ts";
import { binaryNode, numberNode } from "./nodes.ts";
import { ambiguous, type Parser } from "./parser.ts";

/** Whether the node is written as a percentage: 5%, -5%, 5% + 2%, or a variable set to one. */
export function isPercentage(parser: Parser, node: Node): boolean {
  if (node.type === "variable") return parser.percentages.has(node.name) && !parser.bound.includes(node.name);
  if (node.type === "unary")
    return node.operator === "%" || (node.operator === "-" && isPercentage(parser, node.operand));
  return (
    node.type === "chain" &&
    isPercentage(parser, node.first) &&
    node.steps.every(({ operator, operand }) => (operator === "+" || operator === "-") && isPercentage(parser, operand))
  );
}

function holdsPercentage(parser: Parser, node: Node): boolean {
  if (node.type !== "chain") return isPercentage(parser, node);
  return holdsPercentage(parser, node.first) || node.steps.some(({ operand }) => holdsPercentage(parser, operand));
}

/** Whether the % at the current token stands between two operands, and so asks for a remainder. */
export function isRemainderSign(parser: Parser): boolean {
  const [sign, next, after] = [parser.peek(), parser.peek(1), parser.peek(2)];
  const isNegative = next.key === "-" && !after.spaced && parser.peek(3).key !== "%";
  if (!isNegative && (!startsOperand(next) || isTimesLetter(parser, 1))) return false;
  // 7 % 3, 7%3 and 7 % -3 are remainders, and 7% -3 is not. The spacing of 7% 3 and 7%-3 does not tell.
  if (isNegative ? sign.spaced : sign.spaced || !next.spaced) return true;
  if (isNegative && next.spaced) return false;
  const left = parser.written(parser.peek(-1));
  const percentage = isNegative ? `${left}% - …` : `${left}% * …`;
  throw ambiguous(`This % could be a percentage or a remainder. Write ${percentage} or ${left} mod ….`, sign);
}

/** `20% off` is the factor 1 - 20%, and `20% on` is 1 + 20%. After + or -, the word only repeats the sign. */
export function parseDiscount(parser: Parser, percentage: Node, before: string): Node {
  const { key } = parser.peek();
  if (key !== "off" && key !== "on") return percentage;
  if (before === (key === "off" ? "-" : "+") && !startsOperand(parser.peek(1))) {
    parser.next();
    return percentage;
  }
  noteConvention(parser);
  const word = parser.next();
  if (startsOperand(parser.peek())) parser.tokens[--parser.index] = { ...word, key: "of" };
  return binaryNode(numberNode("1", percentage), key === "off" ? "-" : "+", percentage);
}

function takesAll({ operator, operand }: Step): boolean {
  return (
    operator === "-" && operand.type === "unary" && operand.operand.type === "literal" && operand.operand.text === "100"
  );
}

/** In a sum, a percentage after something else is a percentage of it: 80 - 15% is 68, but 15% + 5% is 20%. */
export function applyShopConvention(parser: Parser, first: Node, steps: Step[]): Step[] {
  if (!steps.some(({ operand }) => isPercentage(parser, operand))) return steps;
  let onlyPercentages = isPercentage(parser, first);
  let anyPercentage = holdsPercentage(parser, first);
  return steps.map((step, index) => {
    const isRate = isPercentage(parser, step.operand);
    // 1 - 15% - 10% may be 0.75 or 0.765, and a / b - 100% is a growth rate far more often than it is 0.
    const ambiguousBelow = takesAll(step) ? Number.POSITIVE_INFINITY : anyPercentage ? 2 : 1;
    onlyPercentages &&= isRate;
    anyPercentage ||= holdsPercentage(parser, step.operand);
    const followsOne = index === 0 && first.type === "literal" && first.text === "1";
    if (!isRate || onlyPercentages || followsOne) return step;
    noteConvention(parser);
    const markup = { operator: step.operator === "+" ? "markup" : "discount", operand: step.operand } as const;
    // The variable of a formula passes through small values on its way.
    return parser.bound.length > 0 ? markup : { ...markup, ambiguousBelow };
  });
}

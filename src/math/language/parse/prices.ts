// In $15 * 40 hours the price is that of one hour, so the hours only count, and the result is money.
import { sameDimension, TIME } from "../../units/dimension.ts";
import { findUnit } from "../../units/lookup.ts";
import { isDayOrLonger } from "../../units/unit.ts";
import { at } from "../places.ts";
import { noteConvention } from "../read/remarks.ts";
import type { Token } from "../read/tokens.ts";
import type { Node } from "../syntax.ts";
import { binaryNode, numberNode } from "./nodes.ts";
import type { Parser } from "./parser.ts";

const TIMES: ReadonlySet<string> = new Set(["*", "×", "x", "times"]);
const BILL_SIGNS: ReadonlySet<string> = new Set([...TIMES, "+", "-", "(", ")", "=", "?", ""]);

/** A rate, a percentage or another unit could say that the price is for some other span. */
function fitsBill(token: Token): boolean {
  if (BILL_SIGNS.has(token.key)) return true;
  const unit = token.kind === "name" ? at(token, () => findUnit(token.text)) : undefined;
  return unit !== undefined && sameDimension(unit.dimension, TIME);
}

/** The quantity as a count, if it multiplies a price. `before` is the token before it. */
export function asPriced(parser: Parser, quantity: Node, before: Token): Node {
  if (!parser.currency || !(TIMES.has(before.key) || TIMES.has(parser.peek().key))) return quantity;
  const largest = quantity.type === "chain" ? quantity.first : quantity;
  // Nobody quotes a wage by the minute.
  if (largest.type !== "quantity" || !(largest.unit.label === "h" || isDayOrLonger(largest.unit))) return quantity;
  parser.isBill ??= parser.tokens.every(fitsBill);
  if (!parser.isBill) return quantity;
  noteConvention(parser);
  return binaryNode(quantity, "/", { ...largest, magnitude: numberNode("1", largest) });
}

// What the operators mean for each kind of value. A list is taken item by item.
import { addToDate, dateDifference, subtractFromDate } from "../dates/arithmetic.ts";
import { MathError } from "../errors.ts";
import {
  add,
  divide,
  floor,
  integer,
  mod,
  multiply,
  negate,
  ONE,
  power,
  type Real,
  subtract,
} from "../number/index.ts";
import {
  addMeasures,
  divideMeasures,
  inCommonUnit,
  multiplyMeasures,
  powerMeasure,
  subtractMeasures,
} from "../units/arithmetic.ts";
import { isQuantity, type Measure, mapMagnitude, quantity } from "../units/quantity.ts";
import { isPoint, pointMisuse } from "../units/temperature.ts";
import { applyBitOperator, type BitOperator } from "./bits.ts";
import { eachItem, pairwise } from "./broadcast.ts";
import { isMatrix, matrixPower, matrixProduct } from "./matrix-products.ts";
import { asReal, asWhole } from "./parameters.ts";
import { asBoolean, asMeasure, isDate, isList, isReal, type Value } from "./value.ts";

/** `markup` and `discount` are a + b% and a - b%. */
type Arithmetic = "+" | "-" | "*" | "/" | "//" | "mod" | "^" | "markup" | "discount";
/** On matrices, `.*` and `.^` go item by item, and `@` is the product that `*` is too. */
export type Operator = Arithmetic | BitOperator | "@" | ".*" | ".^";
export type UnaryOperator = "-" | "%" | "~" | "not";

const HUNDRED = integer(100);

export function applyOperator(operator: Operator, a: Value, b: Value): Value {
  if (isReal(a) && isReal(b)) return onNumbers(operator, a, b);
  if (isList(a) || isList(b)) {
    if (operator === "@" || (operator === "*" && isList(a) && isList(b) && (isMatrix(a) || isMatrix(b))))
      return matrixProduct(a, b);
    if (operator === "^" && isMatrix(a)) return matrixPower(a, asWhole(b, "The power of a matrix"));
    if (operator === "/" && isMatrix(b))
      throw new MathError("wrong_type", "To divide by a matrix B, multiply by inv(B).");
    return pairwise(a, b, (x, y) => applyOperator(operator, x, y));
  }
  if (isDate(a) || isDate(b)) return onDates(operator, a, b);
  if (typeof a === "boolean" && typeof b === "boolean") {
    if (operator === "&" || operator === "|" || operator === "xor")
      return operator === "xor" ? a !== b : operator === "&" ? a && b : a || b;
  }
  const subject = `Each side of ${operator === "markup" ? "+" : operator === "discount" ? "-" : operator}`;
  const [x, y] = [asMeasure(a, subject), asMeasure(b, subject)];
  return isQuantity(x) || isQuantity(y) ? onMeasures(operator, x, y) : onNumbers(operator, x, y);
}

function onNumbers(operator: Operator, a: Real, b: Real): Value {
  switch (operator) {
    case "+":
      return add(a, b);
    case "-":
      return subtract(a, b);
    case "*":
    case ".*":
    case "@":
      return multiply(a, b);
    case "/":
      return divide(a, b);
    case "//":
      return floor(divide(a, b));
    case "mod":
      return mod(a, b);
    case "^":
    case ".^":
      return power(a, b);
    case "markup":
      return multiply(a, add(ONE, b));
    case "discount":
      return multiply(a, subtract(ONE, b));
    default:
      return applyBitOperator(operator, a, b);
  }
}

function onMeasures(operator: Operator, a: Measure, b: Measure): Value {
  switch (operator) {
    case "+":
      return addMeasures(a, b);
    case "-":
      return subtractMeasures(a, b);
    case "*":
    case ".*":
      return multiplyMeasures(a, b);
    case "/":
      return divideMeasures(a, b);
    case "^":
    case ".^":
      return powerMeasure(a, asReal(b, "An exponent"));
    case "//":
      return onMagnitude(divideMeasures(a, b), floor);
    case "mod": {
      const { magnitudes, unit } = inCommonUnit([a, b]);
      if (unit && isPoint(unit)) throw pointMisuse("taking a remainder of it", unit);
      const remainder = magnitudes.reduce(mod);
      return unit ? quantity(remainder, unit) : remainder;
    }
    case "markup":
    case "discount":
      return multiplyMeasures(a, (operator === "markup" ? add : subtract)(ONE, asReal(b, "A percentage")));
    default:
      return onNumbers(operator, asReal(a, `Each side of ${operator}`), asReal(b, `Each side of ${operator}`));
  }
}

function onDates(operator: Operator, a: Value, b: Value): Value {
  if (operator === "-" && isDate(a))
    return isDate(b) ? dateDifference(a, b) : subtractFromDate(a, asMeasure(b, "A span of time"));
  if (operator === "+" && isDate(a) && !isDate(b)) return addToDate(a, asMeasure(b, "A span of time"));
  if (operator === "+" && isDate(b) && !isDate(a)) return addToDate(b, asMeasure(a, "A span of time"));
  throw new MathError(
    "wrong_type",
    "A date can only have a span added or subtracted, as in + 30 days, or another date subtracted. If this is arithmetic, put spaces around each sign.",
  );
}

/** Changes the number, and keeps any unit. */
export function onMagnitude(measure: Measure, change: (magnitude: Real) => Real): Measure {
  return isQuantity(measure) ? mapMagnitude(measure, change) : change(measure);
}

export function applyUnary(operator: UnaryOperator, value: Value): Value {
  if (isList(value)) return eachItem(value, (item) => applyUnary(operator, item));
  switch (operator) {
    case "-":
      return onMagnitude(asMeasure(value, "What follows -"), negate);
    case "%":
      return divide(asReal(value, "A percentage"), HUNDRED);
    case "~":
      return typeof value === "boolean" ? !value : integer(~asWhole(value, "What follows ~"));
    case "not":
      return !asBoolean(value, "What follows not");
  }
}

import { domainError } from "../errors.ts";
import {
  abs,
  add,
  cbrt,
  compare,
  divide,
  erf,
  erfc,
  exp,
  gamma,
  integer,
  ln,
  lnGamma,
  log,
  max,
  min,
  multiply,
  ONE,
  power,
  type Real,
  root,
  sign,
  sqrt,
  square,
  subtract,
  sum,
  TWO,
} from "../number/index.ts";
import { powerMeasure } from "../units/arithmetic.ts";
import { asQuantity, isQuantity, type Measure } from "../units/quantity.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { inOneUnit } from "./like-values.ts";
import { modularPower } from "./modular.ts";
import { applyOperator, onMagnitude } from "./operators.ts";
import { anyItem, asWhole, items, measure, optional, real, whole } from "./parameters.ts";
import { ofOneNumber } from "./simple.ts";

function rootOf(x: Measure, degree: Real, ofNumber: (x: Real) => Real): Measure {
  return isQuantity(x) ? powerMeasure(x, divide(ONE, degree)) : ofNumber(x);
}

export const elementaryBuiltins: readonly Builtin[] = [
  builtin({
    name: "abs",
    aliases: ["fabs", "absolute", "絶対値"],
    parameters: { x: measure },
    help: "The size without the sign; also |x|.",
    example: ["abs(-7)", "7"],
    evaluate: ({ x }) => onMagnitude(x, abs),
  }),
  builtin({
    name: "sign",
    aliases: ["sgn", "signum"],
    parameters: { x: measure },
    help: "-1, 0 or 1.",
    example: ["sign(-7)", "-1"],
    evaluate: ({ x }) => integer(sign(asQuantity(x).magnitude)),
  }),
  builtin({
    name: "sqrt",
    aliases: ["平方根", "ルート"],
    parameters: { x: measure },
    help: "The square root; also √x.",
    example: ["sqrt(144)", "12"],
    evaluate: ({ x }) => rootOf(x, TWO, sqrt),
  }),
  builtin({
    name: "cbrt",
    aliases: ["立方根"],
    parameters: { x: measure },
    help: "The real cube root; also ∛x.",
    example: ["cbrt(-27)", "-3"],
    evaluate: ({ x }) => rootOf(x, integer(3), cbrt),
  }),
  builtin({
    name: "root",
    aliases: ["nthroot", "nth_root"],
    parameters: { x: measure, n: real },
    help: "The real nth root of x.",
    example: ["root(32, 5)", "2"],
    evaluate: ({ x, n }) => rootOf(x, n, (number) => root(number, n)),
  }),
  builtin({
    name: "pow",
    aliases: ["power"],
    parameters: { base: anyItem, exponent: anyItem, modulus: optional(whole) },
    help: "base^exponent, or its remainder by a modulus.",
    example: ["pow(2, 10)", "1024"],
    evaluate({ base, exponent, modulus }) {
      if (modulus === undefined) return applyOperator("^", base, exponent);
      return integer(modularPower(asWhole(base, "base in pow()"), asWhole(exponent, "exponent in pow()"), modulus));
    },
  }),
  builtin({
    name: "mod",
    aliases: ["modulo", "np.remainder"],
    parameters: { a: anyItem, b: anyItem },
    help: "The remainder with the sign of b; also a mod b and a % b.",
    example: ["mod(-7, 3)", "2"],
    evaluate: ({ a, b }) => applyOperator("mod", a, b),
  }),
  builtin({
    name: "hypot",
    parameters: { sides: items },
    help: "The length of the hypotenuse, in any number of dimensions.",
    example: ["hypot(5, 12)", "13"],
    evaluate: ({ sides }) => inOneUnit(sides, "hypot", (lengths) => sqrt(sum(lengths.map(square)))),
  }),
  ofOneNumber("exp", "e to the power x.", ["exp(0)", "1"], exp),
  ofOneNumber("exp2", "2 to the power x.", ["exp2(10)", "1024"], (x) => power(TWO, x)),
  ofOneNumber("square", "x^2.", ["square(12)", "144"], square),
  ofOneNumber("expm1", "exp(x) - 1.", ["expm1(ln(3))", "2"], (x) => subtract(exp(x), ONE)),
  ofOneNumber("ln loge", "The natural logarithm.", ["ln(e^3)", "3"], ln),
  builtin({
    name: "log",
    aliases: ["logb"],
    parameters: { x: real, base: real },
    help: "The logarithm to a base, which must be given.",
    example: ["log(8, 2)", "3"],
    evaluate: ({ x, base }) => log(x, base),
  }),
  ofOneNumber("log10", "The logarithm to base 10.", ["log10(1000)", "3"], (x) => log(x, integer(10))),
  ofOneNumber("log2", "The logarithm to base 2.", ["log2(1024)", "10"], (x) => log(x, TWO)),
  ofOneNumber("log1p", "ln(1 + x).", ["log1p(0)", "0"], (x) => ln(add(ONE, x))),
  ofOneNumber("gamma Γ", "The gamma function.", ["gamma(5)", "24"], gamma),
  ofOneNumber(
    "lgamma gammaln lngamma",
    "The natural logarithm of gamma(x).",
    ["lgamma(3)", "0.693147180559945"],
    lnGamma,
  ),
  builtin({
    name: "beta",
    parameters: { a: real, b: real },
    help: "The beta function.",
    example: ["beta(2, 4)", "0.05"],
    evaluate: ({ a, b }) => divide(multiply(gamma(a), gamma(b)), gamma(add(a, b))),
  }),
  ofOneNumber("erf", "The error function.", ["erf(1)", "0.842700792949715"], erf),
  ofOneNumber("erfc", "1 - erf(x).", ["erfc(1)", "0.157299207050285"], erfc),
  builtin({
    name: "clamp",
    aliases: ["clip"],
    parameters: { x: real, low: real, high: real },
    help: "x, or the nearer end where it is outside low to high.",
    example: ["clamp(120, 0, 100)", "100"],
    evaluate({ x, low, high }) {
      if (compare(low, high) > 0) throw domainError("In clamp(x, low, high), low must not be above high.");
      return min(max(x, low), high);
    },
  }),
];

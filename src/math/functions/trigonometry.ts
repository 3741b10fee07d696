import {
  acos,
  acosh,
  asin,
  asinh,
  atan,
  atan2,
  atanh,
  cos,
  cosh,
  divide,
  integer,
  isRational,
  multiply,
  ONE,
  PI,
  type Real,
  sin,
  sinh,
  tan,
  tanh,
} from "../number/index.ts";
import { toNumber } from "../units/arithmetic.ts";
import { isQuantity, type Measure } from "../units/quantity.ts";
import { type Builtin, builtin } from "./builtin.ts";
import { likeValues } from "./like-values.ts";
import { measure } from "./parameters.ts";
import { ofOneNumber } from "./simple.ts";

const HALF_TURN = integer(180);

function toRadians(degrees: Real): Real {
  return divide(multiply(degrees, PI), HALF_TURN);
}

function looksLikeDegrees(x: Real): boolean {
  return isRational(x) && x.den === 1n && x.num >= 10n && x.num <= 360n;
}

function ofAngle(names: string, help: string, example: Builtin["example"], evaluate: (x: Real) => Real): Builtin {
  const [name = "", ...aliases] = names.split(" ");
  return builtin({
    name,
    aliases,
    parameters: { angle: measure },
    help: `${help} A plain number is in radians.`,
    example,
    evaluate({ angle }, context) {
      if (!isQuantity(angle) && looksLikeDegrees(angle))
        context.doubt(`The angle is in radians. For degrees, write ${name}(x°).`);
      return evaluate(toNumber(angle));
    },
  });
}

function inRadians(degrees: Measure): Real {
  return isQuantity(degrees) ? toNumber(degrees) : toRadians(degrees);
}

function ofDegrees(name: string, example: Builtin["example"], evaluate: (x: Real) => Real): Builtin {
  const help = `${name.slice(0, -1)} of a number of degrees.`;
  return builtin({
    name,
    parameters: { degrees: measure },
    help,
    example,
    evaluate: ({ degrees }) => evaluate(inRadians(degrees)),
  });
}

export const trigonometryBuiltins: readonly Builtin[] = [
  ofAngle("sin", "The sine.", ["sin(30°)", "0.5"], sin),
  ofAngle("cos", "The cosine.", ["cos(pi)", "-1"], cos),
  ofAngle("tan", "The tangent.", ["tan(45 deg)", "1"], tan),
  ofAngle("sec", "1 / cos.", ["sec(60°)", "2"], (x) => divide(ONE, cos(x))),
  ofAngle("csc cosec", "1 / sin.", ["csc(30°)", "2"], (x) => divide(ONE, sin(x))),
  ofAngle("cot", "cos / sin.", ["cot(90°)", "0"], (x) => divide(cos(x), sin(x))),
  ofDegrees("sind", ["sind(30)", "0.5"], sin),
  ofDegrees("cosd", ["cosd(60)", "0.5"], cos),
  ofDegrees("tand", ["tand(45)", "1"], tan),
  ofOneNumber("asin arcsin", "The inverse sine, in radians.", ["asin(0.5) to deg", "30 deg"], asin),
  ofOneNumber("acos arccos", "The inverse cosine, in radians.", ["acos(0.5) to deg", "60 deg"], acos),
  ofOneNumber("atan arctan", "The inverse tangent, in radians.", ["4 * atan(1)", "3.14159265358979"], atan),
  builtin({
    name: "atan2",
    aliases: ["arctan2"],
    parameters: { y: measure, x: measure },
    help: "The angle of the point (x, y), in radians. y comes first, unlike in a spreadsheet.",
    example: ["atan2(1, -1) to deg", "135 deg"],
    evaluate: ({ y, x }) => likeValues([y, x], "atan2").magnitudes.reduce((a, b) => atan2(a, b)),
  }),
  ofOneNumber("sinh", "The hyperbolic sine.", ["sinh(1)", "1.1752011936438"], sinh),
  ofOneNumber("cosh", "The hyperbolic cosine.", ["cosh(0)", "1"], cosh),
  ofOneNumber("tanh", "The hyperbolic tangent.", ["tanh(1)", "0.761594155955765"], tanh),
  ofOneNumber("sech", "1 / cosh.", ["sech(0)", "1"], (x) => divide(ONE, cosh(x))),
  ofOneNumber("csch", "1 / sinh.", ["csch(1)", "0.850918128239322"], (x) => divide(ONE, sinh(x))),
  ofOneNumber("coth", "1 / tanh.", ["coth(1)", "1.31303528549933"], (x) => divide(ONE, tanh(x))),
  ofOneNumber("asinh arcsinh arsinh", "The inverse of sinh.", ["asinh(1)", "0.881373587019543"], asinh),
  ofOneNumber("acosh arccosh arcosh", "The inverse of cosh.", ["acosh(1)", "0"], acosh),
  ofOneNumber("atanh arctanh artanh", "The inverse of tanh.", ["atanh(0.5)", "0.549306144334055"], atanh),
  ofOneNumber("degrees rad2deg todegrees", "Radians as a number of degrees.", ["degrees(pi)", "180"], (x) =>
    divide(multiply(x, HALF_TURN), PI),
  ),
  builtin({
    name: "radians",
    aliases: ["deg2rad", "toradians"],
    parameters: { degrees: measure },
    help: "Degrees as a number of radians.",
    example: ["radians(180)", "3.14159265358979"],
    evaluate: ({ degrees }) => inRadians(degrees),
  }),
];

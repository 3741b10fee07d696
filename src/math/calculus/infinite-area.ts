import { MathError } from "../errors.ts";
import { type Ball, magnitude, makeBall, scaleBall } from "../number/ball.ts";
import { add, divide, erfc, HALF, integer, multiply, type Real, square, subtract, toBall } from "../number/index.ts";
import { widen } from "../number/interval.ts";
import { wantedBits } from "../number/precision.ts";
import { divergent, estimatedIntegral, finiteArea, type Integral, joined, NO_AREA, unsettled } from "./finite-area.ts";
import { type Formula, outcome, span, valueAt } from "./pieces.ts";
import { diverges, estimatedArea } from "./tanh-sinh.ts";

/** The proved part grows by these powers of two for as long as that stays cheap, so that a distant peak is found. */
const GROWTHS = [4, 4, 8, 12, 12];
const GROWTH_MILLISECONDS = 100;
const FADE_MILLISECONDS = 600;

/** The integral from a positive `start` to infinity. */
export function areaBeyond(f: Formula, start: Ball, scale: number): Integral {
  if (diverges(inverted(f, start))) throw divergent("towards infinity");
  let area = { ...NO_AREA, scale };
  let [reach, lastSize] = [start, Number.POSITIVE_INFINITY];
  for (const growth of GROWTHS) {
    const further = scaleBall(reach, growth);
    const part = outcome(() => finiteArea(f, [reach, further], area.scale, GROWTH_MILLISECONDS));
    if (part instanceof MathError) {
      if (part.code === "search_limit" || part.code === "too_large") break;
      throw part;
    }
    [area, reach, lastSize] = [joined(area, part), further, magnitude(toBall(part.value))];
  }
  const tail = outcome(() => estimatedArea(inverted(f, reach), area.scale));
  // The parts of x/(e^x - 1) overflow long after it has ceased to count.
  const hasVanished = tail instanceof MathError && tail.code === "too_large" && lastSize < area.scale - wantedBits();
  if (hasVanished) return { ...area, isProved: false };
  const rest = tail instanceof MathError || !tail ? fadedArea(f, reach, area.scale) : tail;
  if (!rest) throw unsettled("towards infinity");
  return joined(area, estimatedIntegral(rest));
}

/** The integrand on 0 < u < 1, where x = start / u. */
function inverted(f: Formula, start: Ball): Formula {
  return (u) => divide(multiply(f(divide(start, u)), start), square(u));
}

/** Whether the swings of f shrink. Without this, fading would give a value even to the integral of sin x. */
function isDying(f: Formula, start: Ball): boolean {
  const heightAt = (growth: number): number =>
    magnitude(toBall(valueAt(f, span([scaleBall(start, growth), scaleBall(start, growth + 1)]))));
  return outcome(() => heightAt(60) < heightAt(30) - 2) === true;
}

/** For an oscillating tail like sin(x)/x: the swings cancel almost exactly under a fade that is slow beside them. */
function fadedArea(f: Formula, start: Ball, scale: number): Ball | undefined {
  if (!isDying(f, start)) return undefined;
  const tolerance = makeBall(1n, 0, Math.ceil(scale) - wantedBits() + 6);
  // erfc is within the wanted accuracy of 2 and of 0 at this distance from its middle.
  const reach = Math.ceil(Math.sqrt(wantedBits() * Math.LN2));
  let previous: Real | undefined;
  for (let width = 2; width < 2 ** 20; width *= 2) {
    const fade = (x: Real): Real => erfc(subtract(divide(subtract(x, start), integer(width)), integer(reach)));
    const end = add(start, integer(2 * reach * width));
    const part = outcome(() => finiteArea((x) => multiply(f(x), fade(x)), [start, end], scale, FADE_MILLISECONDS));
    if (part instanceof MathError) return undefined;
    const area = toBall(multiply(HALF, part.value));
    if (previous && magnitude(toBall(subtract(area, previous))) < magnitude(tolerance)) return widen(area, tolerance);
    previous = area;
  }
  return undefined;
}

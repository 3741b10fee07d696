import { estimate, isRational } from "../number/index.ts";
import { angleIsRatio } from "./angles.ts";
import { coherentUnit } from "./cancel.ts";
import { PREFIXES } from "./catalogue/prefixes.ts";
import { type Dimension, powerOf, sameDimension, TIME, withoutAngle } from "./dimension.ts";
import { knownUnit } from "./lookup.ts";
import { type Quantity, quantity } from "./quantity.ts";
import { isDifference } from "./temperature.ts";
import { type NamedUnit, rescale, soleUnit, type Unit } from "./unit.ts";

/** A unit for results, with the powers of ten of the smallest and largest prefixes that people use on it. */
type Choice = readonly [symbol: string, smallest: number, largest: number];

// biome-ignore format: related units share a line
const CHOICES: readonly Choice[] = [
  ["m", -9, 3], ["g", -6, 3], ["s", -12, 0], ["K", 0, 0], ["mol", -9, 0], ["Hz", 0, 12],
  ["N", -3, 6], ["Pa", 0, 9], ["J", -12, 12], ["W", -12, 12],
  ["A", -12, 3], ["C", -12, 0], ["V", -9, 6], ["Ω", -3, 9], ["S", -9, 0], ["F", -12, 0], ["H", -9, 0], ["Wb", -6, 0], ["T", -9, 0],
  ["B", 0, 15], ["bps", 0, 12],
];

/** Where hours went in, as in kW × h, these suit better than joules and coulombs. */
const HOURLY_CHOICES: readonly Choice[] = [
  ["Wh", -3, 12],
  ["Ah", -3, 0],
];

const SECONDS_IN_AN_HOUR = 3600;

/** True for a power of ten times the coherent unit. */
function isDecimal({ factor, piPower }: NamedUnit): boolean {
  return piPower === 0 && /^10*$/.test(String(factor.num)) && /^10*$/.test(String(factor.den));
}

function isTime({ dimension }: NamedUnit): boolean {
  return sameDimension(dimension, TIME);
}

function isBase({ dimension }: NamedUnit): boolean {
  return dimension.reduce((total, power) => total + Math.abs(power), 0) === 1;
}

/** km/h, kWh/day, N·m and ft·lbf are what their users expect, though each has a named unit. */
function readsWell({ terms }: Unit): boolean {
  const [first, second] = terms;
  if (!first || terms.length > 2) return false;
  if (!second) return first.power > 0 || !isDecimal(first.named);
  const rate = terms.find(({ named, power }) => power < 0 && isTime(named))?.named;
  if (rate) return !isDecimal(rate) || terms.every(({ named }) => isBase(named));
  const force = knownUnit("N").dimension;
  return terms.every(({ power }) => power === 1) && terms.some(({ named }) => sameDimension(named.dimension, force));
}

function isUnwieldySeconds({ magnitude, unit }: Quantity): boolean {
  const seconds = unit.label === "s" ? Math.abs(estimate(magnitude)) : 1;
  return seconds < 1e-3 || seconds >= SECONDS_IN_AN_HOUR;
}

function withBestPrefix(source: Quantity, [symbol, smallest, largest]: Choice): Unit {
  const unit = knownUnit(symbol);
  const size = Math.abs(estimate(rescale(source.magnitude, source.unit, unit)));
  if (symbol === "s" && size >= SECONDS_IN_AN_HOUR) return knownUnit("h");
  const wanted = 3 * Math.floor(Math.log10(size) / 3);
  // Far outside the usual prefixes, e-notation on the bare unit is clearer.
  if (!(wanted >= smallest - 3 && wanted <= largest + 6)) return symbol === "g" ? knownUnit("kg") : unit;
  const exponent = Math.min(Math.max(wanted, smallest), largest);
  const prefix = PREFIXES.find((candidate) => candidate.base === 10 && candidate.exponent === exponent);
  return knownUnit(`${prefix?.symbols[0] ?? ""}${symbol}`);
}

function choiceFor(unit: Unit, dimension: Dimension): Choice | undefined {
  const hourly = unit.terms.some(
    ({ named, power }) => power > 0 && (isTime(named) ? !isDecimal(named) : named.symbol.endsWith("h")),
  );
  return [...(hourly ? HOURLY_CHOICES : []), ...CHOICES].find(([symbol]) =>
    sameDimension(knownUnit(symbol).dimension, dimension),
  );
}

function betterUnit(source: Quantity): Unit {
  const { unit } = source;
  // An angle times a length is an arc, a speed or a power, in which the radian is 1.
  const dropsAngle = powerOf(unit.dimension, "rad") === 1 && powerOf(unit.dimension, "m") > 0 && angleIsRatio(unit);
  if (!dropsAngle && readsWell(unit) && !isUnwieldySeconds(source)) return unit;
  const dimension = dropsAngle ? withoutAngle(unit.dimension) : unit.dimension;
  const choice = choiceFor(unit, dimension);
  if (choice?.[0] === "K" && isDifference(unit)) return knownUnit("Δ°C");
  if (choice) return withBestPrefix(source, choice);
  const coherent = coherentUnit(dimension);
  const isSpeed = sameDimension(dimension, knownUnit("mph").dimension);
  return dropsAngle || isSpeed || (unit.terms.length > 2 && coherent.terms.length < unit.terms.length)
    ? coherent
    : unit;
}

/** The quantity as it should be shown. A unit that the user wrote stays; one that arithmetic made may give way to a better. */
export function tidy(source: Quantity): Quantity {
  const unit = source.derived ? betterUnit(source) : source.unit;
  const magnitude = rescale(source.magnitude, source.unit, unit);
  const plural = soleUnit(unit)?.plural;
  const isOne = isRational(magnitude) && (magnitude.num === magnitude.den || magnitude.num === -magnitude.den);
  return quantity(magnitude, plural && !isOne ? { ...unit, label: plural } : unit);
}

import { LRUCache } from "lru-cache";
import { MathError } from "../errors.ts";
import { decimal, divide, isRational, type Rational, rational } from "../number/index.ts";
import type { Definition } from "./catalogue/definition.ts";
import type { Prefix } from "./catalogue/prefixes.ts";
import { dimensionOf } from "./dimension.ts";
import { type Prefixed, type Reading, readName, symbolOf } from "./names.ts";
import { combineSizes, type NamedUnit, NO_UNIT, type Size, soleUnit, type Term, type Unit, unitOf } from "./unit.ts";

export { unitNames } from "./names.ts";

/** The longest names, such as "imperial fluid ounce", have this many words. */
export const MAX_UNIT_WORDS = 3;

/** Each term's symbol and power. Stored values hold this, so a symbol must keep its meaning. */
export type StoredUnit = readonly (readonly [symbol: string, power: number])[];

interface Entry {
  readonly reading: Reading | undefined;
  unit?: Unit;
}

const entries = new LRUCache<string, Entry>({
  max: 1000,
  maxSize: 100_000,
  sizeCalculation: (_, name) => name.length + 1,
});

function entryFor(name: string): Entry {
  let entry = entries.get(name);
  if (!entry) {
    entry = { reading: readName(name) };
    entries.set(name, entry);
  }
  return entry;
}

/** True for an ambiguous name too, which `findUnit` refuses. */
export function isUnitName(name: string): boolean {
  return entryFor(name).reading !== undefined;
}

export function findUnit(name: string): Unit | undefined {
  const entry = entryFor(name);
  const { reading } = entry;
  if (!reading) return undefined;
  if (reading.kind === "ambiguous") {
    throw new MathError("ambiguous_unit", `${name} has more than one meaning. Write ${reading.choices}.`);
  }
  entry.unit ??= unitOf(
    reading.kind === "product" ? readProduct(reading.product).terms : [{ named: build(reading), power: 1 }],
  );
  return entry.unit;
}

/** The unit of a product that our own code spells, such as "J mol^-1". */
export function knownUnit(product: string): Unit {
  return (product.includes(" ") ? undefined : findUnit(product)) ?? unitOf(readProduct(product).terms);
}

function namedUnit(name: string): NamedUnit {
  const unit = findUnit(name);
  const named = unit && soleUnit(unit);
  if (!named) throw new MathError("unknown_unit", `${name} is not a unit.`);
  return named;
}

function plainSize(factor: Rational, piPower: number): Size {
  return { dimension: NO_UNIT.dimension, factor, piPower };
}

function numberSize(text: string): Size | undefined {
  if (text === "pi") return plainSize(NO_UNIT.factor, 1);
  if (!/^\d/.test(text)) return undefined;
  const [above = "", below = "1"] = text.split("/");
  const factor = divide(decimal(above), decimal(below));
  return isRational(factor) ? plainSize(factor, 0) : undefined;
}

function readProduct(product: string): { size: Size; terms: Term[] } {
  let size: Size = NO_UNIT;
  const terms: Term[] = [];
  for (const word of product.split(" ")) {
    const [name = "", exponent = "1"] = word.split("^");
    const power = Number(exponent);
    const number = numberSize(name);
    const named = number ? undefined : namedUnit(name);
    if (named) terms.push({ named, power });
    size = combineSizes(size, number ?? named ?? NO_UNIT, power);
  }
  return { size, terms };
}

function sizeOf({ symbol, is }: Definition): Size {
  return is === undefined ? { ...NO_UNIT, dimension: dimensionOf({ [symbol]: 1 }) } : readProduct(is).size;
}

/** The prefix joins the first part: kWh is kW·h. */
function partsOf({ is, abbreviates }: Definition, prefix: Prefix | undefined): Term[] | undefined {
  return abbreviates && is ? readProduct(`${prefix?.symbols[0] ?? ""}${is}`).terms : undefined;
}

function build(reading: Prefixed): NamedUnit {
  const { definition, prefix } = reading;
  const { plural, note, mistakenFor, scale, level, months } = definition;
  const base = plainSize(rational(BigInt(prefix?.base ?? 1), 1n), 0);
  return {
    ...combineSizes(sizeOf(definition), base, prefix?.exponent ?? 1),
    symbol: symbolOf(reading),
    plural,
    note,
    mistakenFor: prefix ? undefined : mistakenFor,
    parts: partsOf(definition, prefix),
    scale: scale && { zero: decimal(scale.zero), difference: namedUnit(scale.difference) },
    level,
    months,
  };
}

export function storeUnit({ terms }: Unit): StoredUnit {
  return terms.map(({ named, power }) => [named.symbol, power]);
}

export function restoreUnit(stored: StoredUnit): Unit {
  return unitOf(stored.map(([symbol, power]) => ({ named: namedUnit(symbol), power })));
}

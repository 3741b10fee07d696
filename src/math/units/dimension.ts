/** The base of each dimension. Angles, working days and decibels have their own, so that none passes for a plain number or a time. */
export const BASE_SYMBOLS = ["kg", "m", "s", "A", "K", "mol", "cd", "bit", "rad", "workday", "dB"] as const;

export type BaseSymbol = (typeof BASE_SYMBOLS)[number];

/** The power of each base, in the order of `BASE_SYMBOLS`. */
export type Dimension = readonly number[];

export function dimensionOf(powers: Partial<Record<BaseSymbol, number>>): Dimension {
  return BASE_SYMBOLS.map((symbol) => powers[symbol] ?? 0);
}

export const DIMENSIONLESS = dimensionOf({});
export const TIME = dimensionOf({ s: 1 });
export const TEMPERATURE = dimensionOf({ K: 1 });

export function powerOf(dimension: Dimension, base: BaseSymbol): number {
  return dimension[BASE_SYMBOLS.indexOf(base)] ?? 0;
}

export function sameDimension(a: Dimension, b: Dimension): boolean {
  return a === b || a.every((power, index) => power === b[index]);
}

/** The dimension of a × b^power. */
export function combineDimensions(a: Dimension, b: Dimension, power: number): Dimension {
  return a.map((own, index) => own + power * (b[index] ?? 0));
}

export function withoutAngle(dimension: Dimension): Dimension {
  return dimension.map((power, index) => (BASE_SYMBOLS[index] === "rad" ? 0 : power));
}

const NAMED_DIMENSIONS: Readonly<Record<string, Partial<Record<BaseSymbol, number>>>> = {
  "a plain number": {},
  "a mass": { kg: 1 },
  "a length": { m: 1 },
  "an area": { m: 2 },
  "a volume": { m: 3 },
  "a time": { s: 1 },
  "a frequency": { s: -1 },
  "a speed": { m: 1, s: -1 },
  "an acceleration": { m: 1, s: -2 },
  "a density": { kg: 1, m: -3 },
  "a force": { kg: 1, m: 1, s: -2 },
  "a pressure": { kg: 1, m: -1, s: -2 },
  "an energy": { kg: 1, m: 2, s: -2 },
  "a power": { kg: 1, m: 2, s: -3 },
  "a current": { A: 1 },
  "a charge": { s: 1, A: 1 },
  "a voltage": { kg: 1, m: 2, s: -3, A: -1 },
  "a resistance": { kg: 1, m: 2, s: -3, A: -2 },
  "a capacitance": { kg: -1, m: -2, s: 4, A: 2 },
  "an inductance": { kg: 1, m: 2, s: -2, A: -2 },
  "a temperature": { K: 1 },
  "an amount of substance": { mol: 1 },
  "a data size": { bit: 1 },
  "a data rate": { bit: 1, s: -1 },
  "an angle": { rad: 1 },
  "a rate of turning": { rad: 1, s: -1 },
  decibels: { dB: 1 },
  "a count of working days": { workday: 1 },
};

/** "a length", "an energy": for messages. Undefined where people have no word for it. */
export function nameOfDimension(dimension: Dimension): string | undefined {
  return Object.entries(NAMED_DIMENSIONS).find(([, powers]) => sameDimension(dimension, dimensionOf(powers)))?.[0];
}

import { compare, decimal, type Real, toNumber } from "../../../math/number/index.ts";

export const SERIES_NAMES = ["E3", "E6", "E12", "E24", "E48", "E96", "E192"] as const;

export type Series = (typeof SERIES_NAMES)[number];

/** The tolerance, in percent, that each series is made for. */
export const SERIES_TOLERANCE: Readonly<Record<Series, number>> = {
  E3: 40,
  E6: 20,
  E12: 10,
  E24: 5,
  E48: 2,
  E96: 1,
  E192: 0.5,
};

// IEC 60063. E24 departs from its formula in eight places, and E192 in one.
const E24 = [
  100, 110, 120, 130, 150, 160, 180, 200, 220, 240, 270, 300, 330, 360, 390, 430, 470, 510, 560, 620, 680, 750, 820,
  910,
];
const E192 = Array.from({ length: 192 }, (_, index) => (index === 185 ? 920 : Math.round(100 * 10 ** (index / 192))));

/** One decade, from 100 to 988. Each series is every second value of the next. */
export function mantissas(series: Series): number[] {
  const count = Number(series.slice(1));
  const finest = count <= E24.length ? E24 : E192;
  return finest.filter((_, index) => index % (finest.length / count) === 0);
}

const decades = new Map<string, readonly number[]>();

/** Each is read from its decimal, so `decimal` gives the exact value back: 8.2 × 1e6 would not. */
function decade(series: Series, exponent: number): readonly number[] {
  const key = `${series} ${exponent}`;
  const values = decades.get(key) ?? mantissas(series).map((mantissa) => Number(`${mantissa}e${exponent - 2}`));
  decades.set(key, values);
  return values;
}

/** The standard values from `least` to `most`, rising. */
export function valuesBetween(series: Series, least: number, most: number): number[] {
  const values: number[] = [];
  for (let exponent = Math.floor(Math.log10(least)) - 1; exponent <= Math.log10(most) + 1; exponent++) {
    for (const value of decade(series, exponent)) if (value >= least && value <= most) values.push(value);
  }
  return values;
}

/** The standard values on each side, decided exactly. Both are `value` if it is standard. */
export function neighbours(series: Series, value: Real): { below: Real; above: Real } {
  // No step is wider than E3's, which is under a factor of 3.
  const near = toNumber(value);
  const values = valuesBetween(series, near / 3, near * 3);
  // Rounding keeps order, so only a standard value that rounds to the same double needs the exact test.
  const side = (candidate: number): number => candidate - near || compare(decimal(candidate), value);
  const below = values.findLast((candidate) => side(candidate) <= 0) ?? near;
  const above = values.find((candidate) => side(candidate) >= 0) ?? near;
  return { below: decimal(below), above: decimal(above) };
}

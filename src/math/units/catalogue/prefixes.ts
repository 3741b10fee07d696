import type { Definition } from "./definition.ts";

export interface Prefix {
  /** The first is the one printed. */
  readonly symbols: readonly string[];
  readonly names: readonly string[];
  readonly base: 2 | 10;
  readonly exponent: number;
}

function prefix(symbols: string, names: string, exponent: number, base: 2 | 10 = 10): Prefix {
  return { symbols: symbols.split(" "), names: names.split(" "), base, exponent };
}

export const PREFIXES: readonly Prefix[] = [
  prefix("q", "quecto", -30),
  prefix("r", "ronto", -27),
  prefix("y", "yocto", -24),
  prefix("z", "zepto", -21),
  prefix("a", "atto", -18),
  prefix("f", "femto フェムト", -15),
  prefix("p", "pico ピコ", -12),
  prefix("n", "nano ナノ", -9),
  // The micro sign, the Greek mu, and the letter that stands in for them.
  prefix("\u00b5 \u03bc u", "micro マイクロ", -6),
  prefix("m", "milli ミリ", -3),
  prefix("c", "centi センチ", -2),
  prefix("d", "deci デシ", -1),
  prefix("da", "deca deka デカ", 1),
  prefix("h", "hecto ヘクト", 2),
  prefix("k", "kilo キロ", 3),
  prefix("M", "mega メガ", 6),
  prefix("G", "giga ギガ", 9),
  prefix("T", "tera テラ", 12),
  prefix("P", "peta ペタ", 15),
  prefix("E", "exa エクサ", 18),
  prefix("Z", "zetta", 21),
  prefix("Y", "yotta", 24),
  prefix("R", "ronna", 27),
  prefix("Q", "quetta", 30),
  prefix("Ki", "kibi キビ", 10, 2),
  prefix("Mi", "mebi メビ", 20, 2),
  prefix("Gi", "gibi ギビ", 30, 2),
  prefix("Ti", "tebi テビ", 40, 2),
  prefix("Pi", "pebi", 50, 2),
  prefix("Ei", "exbi", 60, 2),
  prefix("Zi", "zebi", 70, 2),
  prefix("Yi", "yobi", 80, 2),
];

export function takesPrefix({ prefixes }: Definition, { base, exponent }: Prefix): boolean {
  switch (prefixes) {
    case "si":
      return base === 10;
    case "large":
      return base === 10 && exponent >= 3;
    case "data":
      return exponent >= 3;
    case undefined:
      return false;
  }
}

import type { Definition } from "./definition.ts";

const WEEKENDS_ONLY =
  'Working days skip Saturdays and Sundays only; workday(date, n, "JP") skips Japanese holidays too.';

/** Units that every system shares: time, temperature, angle, data and counts. */
// biome-ignore format: one unit a line
export const GENERAL_UNITS: readonly Definition[] = [
  { symbol: "min", is: "60 s", names: "min, minute, 分, 分間" },
  { symbol: "h", is: "60 min", names: "hr, hour, 時間, 時", mistakenFor: "planck_constant" },
  { symbol: "day", is: "24 h", symbols: "d", names: "day, 日, 日間", plural: "days" },
  { symbol: "week", is: "7 day", names: "wk, week, 週, 週間", plural: "weeks" },
  { symbol: "fortnight", is: "14 day", names: "fortnight", plural: "fortnights" },
  { symbol: "month", is: "1/12 year", symbols: "mo", names: "month, 月, ヶ月, ヵ月, か月, カ月, ケ月, 箇月, ヶ月間, か月間, カ月間", plural: "months", months: 1 },
  { symbol: "year", is: "365.25 day", names: "yr, year, 年, 年間, 歳", plural: "years", months: 12 },
  { symbol: "decade", is: "10 year", names: "decade", plural: "decades", months: 120 },
  { symbol: "century", is: "100 year", names: "century, centuries, 世紀", plural: "centuries", months: 1200 },
  { symbol: "workday", names: "weekday, working day, business day, work day", plural: "workdays", note: WEEKENDS_ONLY },
  { symbol: "営業日", is: "workday", note: "営業日 skips Saturdays, Sundays and Japan's national holidays." },

  { symbol: "°C", is: "K", symbols: "° C, 度C", names: "deg c, °c, celsius, centigrade, degree c, degrees c, degree celsius, degrees celsius, 摂氏", scale: { zero: "273.15", difference: "Δ°C" } },
  { symbol: "°F", is: "5/9 K", symbols: "° F, 度F", names: "deg f, °f, fahrenheit, degree f, degrees f, degree fahrenheit, degrees fahrenheit, 華氏", scale: { zero: "459.67", difference: "Δ°F" } },
  { symbol: "°R", is: "5/9 K", names: "degr, rankine, degrees rankine" },
  { symbol: "Δ°C", is: "K", names: "deltac, delta delta celsius" },
  { symbol: "Δ°F", is: "5/9 K", names: "deltaf, delta delta fahrenheit" },

  { symbol: "rad", names: "radian, ラジアン", prefixes: "si" },
  { symbol: "deg", is: "1/180 pi rad", symbols: "°", names: "deg, degree, 度", mistakenFor: "degC" },
  { symbol: "arcmin", is: "1/60 deg", names: "arcmin, arc minute" },
  { symbol: "arcsec", is: "1/60 arcmin", names: "arcsec, arc second" },
  { symbol: "gon", is: "9/10 deg", names: "gon, grad, gradian" },
  { symbol: "rev", is: "360 deg", names: "rev, revolution, turn, rotation, 回転" },
  { symbol: "rpm", is: "rev min^-1", names: "rpm", abbreviates: true },
  { symbol: "sr", is: "rad^2", names: "steradian, ステラジアン" },

  { symbol: "bit", symbols: "bits", names: "bit, ビット", prefixes: "data" },
  { symbol: "B", is: "8 bit", symbols: "byte, bytes, Byte, Bytes", names: "byte, octet, バイト", prefixes: "data" },
  { symbol: "KB", is: "1000 B", symbols: "KByte, Kbyte", note: "KB is read as 1000 bytes; write KiB for 1024." },
  { symbol: "bps", is: "bit s^-1", prefixes: "data", abbreviates: true },
  { symbol: "Bps", is: "B s^-1", prefixes: "data", abbreviates: true },

  { symbol: "dB", symbols: "dBi", names: "decibel, デシベル" },
  { symbol: "dBm", is: "dB", names: "dbm", level: 0 },
  { symbol: "dBW", is: "dB", names: "dbw", level: 30 },

  { symbol: "ppm", is: "1e-6", names: "ppm" },
  { symbol: "ppb", is: "1e-9", names: "ppb" },
  { symbol: "dozen", is: "12", names: "dozen, ダース" },
];

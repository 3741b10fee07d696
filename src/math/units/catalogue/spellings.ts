/** Whole names that the rules for prefixes and plurals do not reach, and the product that each stands for. */
// biome-ignore format: related names share a line
export const SHORTHANDS: ReadonlyMap<string, string> = new Map(Object.entries({
  micron: "µm", microns: "µm", ミクロン: "µm", センチ: "cm", ミリ: "mm", kms: "km", kgs: "kg", mcg: "µg",
  平米: "m^2", 立米: "m^3", sqm: "m^2", sqft: "ft^2",
  kph: "km h^-1", kmh: "km h^-1", kmph: "km h^-1", キロメートル毎時: "km h^-1", メートル毎秒: "m s^-1",
  ftlb: "ft lbf", ftlbf: "ft lbf", "foot pound": "ft lbf", "foot pounds": "ft lbf",
  kilohm: "kΩ", kilohms: "kΩ", megohm: "MΩ", megohms: "MΩ", メガオーム: "MΩ",
  KN: "kN", Cal: "kcal", Calorie: "kcal", Calories: "kcal",
  mM: "millimolar", μM: "micromolar", uM: "micromolar", nM: "nanomolar",
  kb: "kbit", Kb: "kbit", Kbit: "kbit", Mb: "Mbit", Gb: "Gbit", Tb: "Tbit", Kib: "Kibit", Mib: "Mibit", Gib: "Gibit",
}));

/** Symbols that people type in any letter case, where no other unit is a plausible reading. */
// biome-ignore format: related names share a line
export const CASELESS_SYMBOLS: readonly string[] = [
  "km", "cm", "kg", "mL", "Hz", "kHz", "MHz", "GHz", "kW", "Wh", "kWh", "MWh", "GWh", "kV", "mV", "mA", "mAh", "kVA",
  "kPa", "hPa", "MPa", "GPa", "kJ", "kcal", "kΩ", "kohm", "kohms", "uF", "nF", "pF", "kbps", "Mbps", "Gbps", "KiB", "MiB", "GiB", "TiB",
];

/** Words that a prefix and a symbol spell by accident. */
export const NOT_UNITS: ReadonlySet<string> = new Set(["am", "as", "hbar", "Rs"]);

const TON = "tonne (1000 kg), short ton (2000 lb, US) or long ton (2240 lb, UK)";

/** Names that reasonable people read differently, and what to write instead. */
export const AMBIGUOUS_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ton: TON,
    tons: TON,
    mt: "tonne or Mt (a million tonnes)",
    MT: "tonne or megatesla",
    kt: "knot or kilotonne",
    ML: "mL (millilitres) or megalitre",
    gr: "g (grams) or grain",
    cwt: "100 lb (US) or 112 lb (UK)",
    mb: "MB (megabytes), Mbit or mbar",
    gb: "GB (gigabytes) or Gbit",
    tb: "TB (terabytes) or Tbit",
    psig: "psi, and add 1 atm for the absolute pressure",
    fps: "ft/s, or Hz for frames a second",
    mw: "mW (milliwatts) or MW (megawatts)",
    キロ: "km or kg",
    メガ: "MB or Mbit",
    ギガ: "GB or Gbit",
    町: "町歩 for the area, or 60 間 for the length",
  }),
);

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { ONE, refine, toNumber } from "../../src/math/number/index.ts";
import { coherentUnit } from "../../src/math/units/cancel.ts";
import { PREFIXES } from "../../src/math/units/catalogue/prefixes.ts";
import { SHORTHANDS } from "../../src/math/units/catalogue/spellings.ts";
import { PHYSICAL_CONSTANTS } from "../../src/math/units/constants.ts";
import { findUnit, knownUnit } from "../../src/math/units/lookup.ts";
import { DEFINITIONS } from "../../src/math/units/names.ts";
import { asQuantity, type Quantity } from "../../src/math/units/quantity.ts";
import { rescale } from "../../src/math/units/unit.ts";

/** What GNU units calls a unit, where that is not our symbol. */
// biome-ignore format: related names share a line
const THEIR_NAMES: Record<string, string> = {
  Ω: "ohm", Å: "angstrom", h: "hour", Wh: "W hour", Ah: "A hour", Nm: "N m", "100km": "100 km", tf: "tonne force",
  pc: "au radian/arcsec", // The IAU definition of 2015, which has no tangent.
  cal: "cal_th", PS: "metrichorsepower", Torr: "torr", mmH2O: "mm H2O", rem: "rem", gauss: "1e-4 T",
  year: "julianyear", month: "julianyear/12", decade: "10 julianyear", century: "100 julianyear",
  "°C": "degC", "°F": "degF", "°R": "degR", "Δ°C": "degC", "Δ°F": "degF", rad: "radian", KB: "kB", MMBtu: "1e6 btu", Bps: "B/s",
  fathom: "6 ft", chain: "66 ft", furlong: "660 ft", acre: "intacre",
  "US gal": "usgallon", "US qt": "usquart", "US pt": "uspint", "US fl oz": "usfloz", "fl oz": "usfloz",
  "imp gal": "brgallon", "imp qt": "brquart", "imp pt": "brpint", "imp fl oz": "brfloz", "metric cup": "metriccup",
  "short ton": "shortton", "long ton": "longton", ozf: "oz force", therm: "1e5 btu", Btu: "btu", psf: "lbf/ft^2",
  molar: "mol/L", gf: "gram force", cmH2O: "cm H2O", rev: "revolution",
  尺: "shaku", 寸: "sun", 間: "ken", 丈: "jou_distance", 里: "ri", 坪: "tsubo", 畝: "se", 反: "tan_area", 町歩: "chou_area",
  升: "shou", 勺: "shaku_volume", 合: "gou_volume", 斗: "to", 石: "koku", カップ: "japancup", 貫: "kan", 匁: "monme", 斤: "kin",
};

/** What GNU units 2.22 has no name or no factor for. */
const OURS_ALONE = [
  "dB",
  "dBm",
  "dBW",
  "workday",
  "営業日",
  "畳",
  "大さじ",
  "小さじ",
  "caesium_frequency",
  "luminous_efficacy",
];

// biome-ignore format: related names share a line
const THEIR_CONSTANTS: Record<string, string> = {
  speed_of_light: "c", planck_constant: "h", reduced_planck_constant: "hbar", elementary_charge: "e", boltzmann_constant: "k",
  avogadro_constant: "avogadro", gas_constant: "R", faraday_constant: "faraday/mol", stefan_boltzmann_constant: "stefanboltzmann",
   standard_gravity: "gravity", gravitational_constant: "G",
  electron_mass: "m_e", proton_mass: "m_p", neutron_mass: "m_n", atomic_mass_constant: "u", vacuum_permittivity: "epsilon0",
  vacuum_permeability: "mu0",
};

/** Ours over theirs, in base units. GNU units fails if the dimensions differ. */
function ratio({ magnitude, unit }: Pick<Quantity, "magnitude" | "unit">, theirs: string): number {
  const base = coherentUnit(unit.dimension);
  const wanted = base.terms.map(({ named, power }) => `${THEIR_NAMES[named.symbol] ?? named.symbol}^${power}`);
  const printed = execFileSync("units", ["--terse", "--digits", "15", theirs, wanted.join(" ") || "1"], {
    env: { ...process.env, UNITS_ENGLISH: "US", LC_ALL: "C" },
  });
  return refine(() => toNumber(rescale(magnitude, unit, base))) / Number(printed);
}

function unitRatio(name: string, theirs: string): number {
  return ratio({ magnitude: ONE, unit: findUnit(name) ?? knownUnit(name) }, theirs);
}

test.each(DEFINITIONS.map(({ symbol }) => symbol).filter((symbol) => !OURS_ALONE.includes(symbol)))("%s", (symbol) => {
  expect(unitRatio(symbol, THEIR_NAMES[symbol] ?? symbol)).toBeCloseTo(1, 13);
});

// The four prefixes of 2022 are newer than its data.
test.each(PREFIXES.filter(({ base, exponent }) => base === 2 || Math.abs(exponent) <= 24))(
  "the prefix $names.0",
  ({ symbols, names, base }) => {
    const [name, symbol] = base === 2 ? ["byte", "B"] : ["gram", "g"];
    for (const ours of [...symbols.map((start) => start + symbol), ...names.map((start) => start + name)]) {
      expect(unitRatio(ours, `${names[0]}${name}`)).toBeCloseTo(1, 13);
    }
  },
);

test.each(["micron", "mcg", "kph", "megohm", "kilohm", "Calorie"])("the shorthand %s", (name) => {
  expect(SHORTHANDS.has(name)).toBe(true);
  expect(unitRatio(name, name)).toBeCloseTo(1, 13);
});

test.each(PHYSICAL_CONSTANTS.filter(({ name }) => !OURS_ALONE.includes(name)))("$name", ({ name, value, note }) => {
  // Measured values move a little with each CODATA adjustment.
  expect(
    ratio(
      refine(() => asQuantity(value()), 30),
      THEIR_CONSTANTS[name] ?? name,
    ),
  ).toBeCloseTo(1, note ? 8 : 13);
});

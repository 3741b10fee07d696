import type { Definition } from "./definition.ts";

/** A US measure whose bare name is also that of a larger imperial one: the bare name is US, and says so. */
function usMeasure(symbol: string, is: string, names: readonly string[]): Definition[] {
  const qualified = names.map((name) => `us ${name}`);
  return [
    { symbol: `US ${symbol}`, is, names: qualified.join(", ") },
    {
      symbol,
      is,
      names: names.join(", "),
      note: `${symbol} is the US ${names[0]}; write imperial ${names[0]} for the British one.`,
    },
  ];
}

function imperialMeasure(symbol: string, is: string, names: readonly string[]): Definition {
  const qualified = names.flatMap((name) => ["imperial", "imp", "uk", "british"].map((word) => `${word} ${name}`));
  return { symbol: `imp ${symbol}`, is, names: qualified.join(", ") };
}

const GALLON = ["gallon", "gal", "liquid gallon", "ガロン"];
const QUART = ["quart", "qt", "liquid quart", "クォート"];
const PINT = ["pint", "pt", "liquid pint", "パイント"];
const FLUID_OUNCE = ["fluid ounce", "fl oz", "fluid oz", "液量オンス"];

/** US customary and imperial units, from the 1959 yard and pound (NIST Handbook 44 and Special Publication 811). */
// biome-ignore format: one unit a line
export const CUSTOMARY_UNITS: readonly Definition[] = [
  { symbol: "in", is: "0.0254 m", names: "inch, inches, インチ" },
  { symbol: "mil", is: "1/1000 in", names: "mil, thou" },
  { symbol: "ft", is: "12 in", names: "ft, foot, feet, フィート" },
  { symbol: "yd", is: "3 ft", names: "yd, yard, ヤード" },
  { symbol: "fathom", is: "6 ft", names: "fathom", plural: "fathoms" },
  { symbol: "chain", is: "66 ft", names: "chain", plural: "chains" },
  { symbol: "furlong", is: "660 ft", names: "furlong, ハロン", plural: "furlongs" },
  { symbol: "mi", is: "5280 ft", names: "mile, statute mile, マイル" },
  { symbol: "nmi", is: "1852 m", symbols: "NM", names: "nautical mile, 海里" },
  { symbol: "acre", is: "43560 ft^2", symbols: "ac", names: "acre, エーカー", plural: "acres" },
  { symbol: "mph", is: "mi h^-1", names: "mph", abbreviates: true },
  { symbol: "knot", is: "nmi h^-1", symbols: "kn, kts", names: "knot, ノット", plural: "knots", abbreviates: true },

  ...usMeasure("gal", "231 in^3", GALLON),
  ...usMeasure("qt", "1/4 gal", QUART),
  ...usMeasure("pt", "1/8 gal", PINT),
  ...usMeasure("fl oz", "1/128 gal", FLUID_OUNCE),
  imperialMeasure("gal", "4.54609 L", GALLON),
  imperialMeasure("qt", "1/4 imp_gal", QUART),
  imperialMeasure("pt", "1/8 imp_gal", PINT),
  imperialMeasure("fl oz", "1/160 imp_gal", FLUID_OUNCE),
  { symbol: "cup", is: "1/16 gal", names: "cup, us cup", plural: "cups", note: "cup is the US cup of about 237 mL; write metric cup for 250 mL or カップ for 200 mL." },
  { symbol: "metric cup", is: "250 mL", names: "metric cup", plural: "metric cups" },
  { symbol: "tbsp", is: "1/16 cup", names: "tbsp, tablespoon, us tablespoon, us tbsp", note: "tbsp is the US tablespoon of about 14.8 mL; write 大さじ for 15 mL." },
  { symbol: "tsp", is: "1/3 tbsp", names: "tsp, teaspoon, us teaspoon, us tsp", note: "tsp is the US teaspoon of about 4.93 mL; write 小さじ for 5 mL." },
  { symbol: "bbl", is: "42 gal", names: "bbl, barrel, oil barrel, バレル", note: "bbl is the oil barrel of 42 US gallons." },
  { symbol: "bushel", is: "2150.42 in^3", names: "bushel, us bushel, ブッシェル", plural: "bushels", note: "bushel is the US bushel." },
  { symbol: "mpg", is: "mi gal^-1", names: "mpg", abbreviates: true, note: "mpg is miles per US gallon; write mi/imperial gallon for the British one." },
  { symbol: "gpm", is: "gal min^-1", names: "gpm", abbreviates: true, note: "gpm is US gallons per minute." },
  { symbol: "cfm", is: "ft^3 min^-1", names: "cfm", abbreviates: true },

  { symbol: "lb", is: "0.45359237 kg", names: "lb, lbm, pound, ポンド", mistakenFor: "lbf" },
  { symbol: "oz", is: "1/16 lb", names: "oz, ounce, オンス", mistakenFor: "fl oz" },
  { symbol: "grain", is: "1/7000 lb", names: "grain, グレーン", plural: "grains" },
  { symbol: "ozt", is: "480 grain", names: "troy ounce, troy oz, トロイオンス" },
  { symbol: "stone", is: "14 lb", symbols: "st", names: "stone" },
  { symbol: "short ton", is: "2000 lb", names: "short ton, us ton", plural: "short tons" },
  { symbol: "long ton", is: "2240 lb", names: "long ton, imperial ton, uk ton", plural: "long tons" },
  { symbol: "slug", is: "lbf s^2 ft^-1", names: "slug", plural: "slugs" },

  { symbol: "lbf", is: "9.80665 lb m s^-2", names: "lbf, pound force, pounds force" },
  { symbol: "ozf", is: "1/16 lbf", names: "ounce force" },
  { symbol: "kip", is: "1000 lbf", names: "kip" },
  { symbol: "psi", is: "lbf in^-2", names: "psi", abbreviates: true },
  { symbol: "ksi", is: "kip in^-2", names: "ksi", abbreviates: true },
  { symbol: "psf", is: "lbf ft^-2", names: "psf", abbreviates: true },
  { symbol: "inHg", is: "25.4 mmHg", names: "inhg" },
  { symbol: "inH2O", is: "25.4 mmH2O", names: "inh2o" },
  { symbol: "Btu", is: "cal_IT g^-1 K^-1 lb °R", names: "btu, btu it, british thermal unit" },
  { symbol: "MMBtu", is: "1000000 Btu", names: "mmbtu" },
  { symbol: "therm", is: "100000 Btu", names: "therm", plural: "therms", note: "therm is 100,000 Btu (International Table)." },
  { symbol: "hp", is: "550 ft lbf s^-1", names: "hp, horsepower, 英馬力", note: "hp is mechanical horsepower, about 745.7 W; write PS for the metric one." },
];

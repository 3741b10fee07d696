import type { Definition } from "./definition.ts";

/** The shakkanhō, as the Weights and Measures Act of 1891 fixed it, and the measures of Japanese kitchens and rooms. */
// biome-ignore format: one unit a line
export const JAPANESE_UNITS: readonly Definition[] = [
  { symbol: "尺", is: "10/33 m", names: "shaku" },
  { symbol: "寸", is: "1/10 尺", names: "sun" },
  { symbol: "間", is: "6 尺", names: "ken" },
  { symbol: "丈", is: "10 尺" },
  { symbol: "里", is: "12960 尺", names: "ri" },

  { symbol: "坪", is: "間^2", names: "tsubo" },
  { symbol: "畝", is: "30 坪" },
  { symbol: "反", is: "300 坪", names: "反歩" },
  { symbol: "町歩", is: "3000 坪" },
  { symbol: "畳", is: "1.62 m^2", names: "帖, tatami", note: "畳 is taken as 1.62 m², the least that property listings may count as one; real mats vary by region." },

  { symbol: "升", is: "2401/1331 L", names: "sho, shou, shō" },
  { symbol: "勺", is: "1/100 升" },
  { symbol: "合", is: "1/10 升", names: "go, gou, gō" },
  { symbol: "斗", is: "10 升" },
  { symbol: "石", is: "100 升", names: "koku" },
  { symbol: "カップ", is: "200 mL" },
  { symbol: "大さじ", is: "15 mL", names: "大匙" },
  { symbol: "小さじ", is: "5 mL", names: "小匙" },

  { symbol: "貫", is: "15/4 kg", names: "kan, 貫目" },
  { symbol: "匁", is: "1/1000 貫", names: "momme, monme, もんめ" },
  { symbol: "斤", is: "160 匁", names: "kin", note: "斤 is the weight of 600 g, not the loaf of bread." },
];

/** How much a row's label says. A `whole` such as 全国 or Q1 names what other rows may be the parts of. */
export type Wording = "certain" | "total" | "mentions total" | "whole" | "quarter" | "half" | "average" | "statistic";

/** A quick test that every wording passes. */
const HINT =
  /[計均総全期最数率比値間差]|tota|sum|gesamt|ｔｏｔａ|average|mean|avg|^(?:all|overall|world|annual|full|ytd|fy|max|min|count|median|st|[qh]\d$|\d[qh]$)/i;

const WORDINGS: readonly [Wording, RegExp][] = [
  [
    "certain",
    /^(?:総?合計|[小中総累]?計|総合?[額数]|合計金?額|税[込抜]合計|zwischensumme|gesamtsumme)$|^(?:grand|sub|sous) ?totals?\b|小計$/,
  ],
  ["total", /^(?:totals?|sum|summe|gesamt|insgesamt|totale|totaal|totalt|全体)$/],
  ["average", /^(?:平均値?|average|mean|avg)$/],
  ["statistic", /^(?:(?:max|min)(?:imum)?|count|median|std? ?dev|最[大小高低]値?|中央値|標準偏差|[件人]数|.+[比率])$/],
  ["mentions total", /\b(?:sub)?totals?\b|summe\b|^gesamt|^sum of|[合小総]計|(?<![時会設家統推生度重量圧力速温数])計$/],
  [
    "whole",
    /^(?:all(?: (?:regions|areas|countries|stores|branches|departments|categories|products|items))?|overall|world|annual|full year|ytd|fy|全(?:国|社|店舗?|部門|地域|世界)|年間|通期)$/,
  ],
  ["quarter", /^(?:q[1-4]|[1-4]q|第[1-4]四半期)$/],
  ["half", /^(?:h[12]|[12]h|[上下]半?期)$/],
];

function isDigit(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code >= 48 && code <= 57;
}

export function wordingOf(label: string): Wording | undefined {
  // Most cells are serial numbers and dates, and this test is the quicker.
  if ((isDigit(label, 0) && isDigit(label, label.length - 1)) || !HINT.test(label)) return undefined;
  const words = label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=.)\([^()]*\)$/, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .replace(/(?<=[^ -~]) (?=[^ -~])/g, "")
    .trim();
  return WORDINGS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** `Total sales` may close a table. `East total` and 小計 close a part of it. */
export function namesGrandTotal(label: string): boolean {
  return /^\P{L}*(?:grand|total|sum|gesamt|合\s*計|総|全体|計)/iu.test(label);
}

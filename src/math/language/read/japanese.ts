import { KANJI_DIGITS, KANJI_SCALES, readKanjiNumeral } from "./kanji-numerals.ts";
import {
  AMOUNT,
  CONVENTION,
  NUMBER_START,
  POWER_OF_FRACTION,
  type Rule,
  refused,
  rule,
  SELF_EVIDENT,
  type Spellings,
} from "./rule.ts";

/** Counters say what is counted, and are no units: 120円 × 3個 is 360. */
const COUNTER = String.raw`(?:[個人本枚冊台回件名箱袋杯匹点着つ歩社食泊席缶]|ページ|パック|セット)(?!(?![のでは])\p{L})`;
const WHOLE = String.raw`[\d${KANJI_DIGITS}${KANJI_SCALES}]{1,20}`;
const LENGTH = "[kcm]?m|キロメートル|キロ|メートル|マイル";
const PER_TIME: Readonly<Record<string, string>> = { 月: "month", 日: "day", 時: "h", 分: "min", 秒: "s" };
const OPERATORS = { "+": "たす|足す|プラス", "-": "ひく|引く|マイナス", "×": "かける|掛ける", "÷": "わる|割る" };
const INTO = String.raw`を(\p{L}[\p{L}/^\d]{0,20}?)に(?:変換|換算)?$`;

export const AFTER_AMOUNT = String.raw`(?<=[\d)${KANJI_DIGITS}${KANJI_SCALES}] ?)`;

/** Where a name ends although letters go on, because one of these rules takes over. */
export const PARTICLE = String.raw`(?:の|から|${Object.values(OPERATORS).join("|")})[\d(]|の半分|は何|${INTO}`;

function wari([, tenths, hundredths = "0", thousandths = "0"]: RegExpExecArray): string {
  return `${(Math.round(Number(tenths) * 1000) + Number(hundredths) * 100 + Number(thousandths) * 10) / 100}%`;
}

function fraction([, below = "", above = ""]: RegExpExecArray): string {
  return `(${readKanjiNumeral(above)}/${readKanjiNumeral(below)})`;
}

function speed([, time = "", amount, length]: RegExpExecArray): string {
  return `${amount} ${length === "キロ" ? "km" : length}/${PER_TIME[time]}`;
}

function rules(): Rule[] {
  return [
    ...Object.entries(OPERATORS).map(([sign, words]) => rule(String.raw`(?:${words})(?= ?[\d(])`, ` ${sign} `)),
    rule(
      String.raw`${NUMBER_START}(\d{1,9})と(?:(\d{1,9})分の(\d{1,9})|(\d{1,9})/(\d{1,9}))`,
      "($1 + $3$4/$2$5)",
      CONVENTION,
    ),
    // 30分の3倍 and 30分の2分の1 start with thirty minutes.
    rule(`${NUMBER_START}(${WHOLE})分の(${WHOLE})(?![.%割倍]|${WHOLE}|分の|${COUNTER})`, fraction, CONVENTION),
    rule(`${NUMBER_START}(?:${AMOUNT} ?[${KANJI_SCALES}]{1,4}){1,12}(?:${AMOUNT})?`, ([all]) => readKanjiNumeral(all)),
    rule(String.raw`[${KANJI_DIGITS}${KANJI_SCALES}]{1,40}(?=円|${COUNTER}|[^\p{L}\d]|$)`, ([all]) =>
      readKanjiNumeral(all),
    ),
    rule(String.raw`${NUMBER_START}(\d\d?(?:\.\d{1,3})?)割(?!る)(?:(\d)分)?(?:(\d)厘)?`, wari, CONVENTION),
    refused(String.raw`(?<=\d/\d{1,9})の${AMOUNT}乗`, () => POWER_OF_FRACTION),
    rule(`の(-?${AMOUNT})乗の(-?${AMOUNT})乗`, "^($1 * $2) "),
    rule(`の(-?${AMOUNT})乗`, "^$1 "),
    rule(`${NUMBER_START}([1-9])掛け(?!る)`, "$10% ", CONVENTION),
    rule(String.raw`[▲△](?=\d)`, "-", CONVENTION),
    rule(String.raw`ルート(?=\d)`, "√"),
    rule("の平方根", "^(1/2) ", CONVENTION),
    rule("の階乗", "! "),
    rule(`を(${AMOUNT})で割った(?:余り|あまり)`, " mod $1 ", CONVENTION),
    rule(String.raw`は何(?=\p{L})`, " to "),
    rule(INTO, " to $1"),
    rule(String.raw`は(?:いくつ|いくら)?\??$`, ""),
    rule("の半分", " / 2 "),
    rule(String.raw`の(?=[\d(])`, " of "),
    rule("(?<=[%割分厘])(?:引き?|オフ|減)", " off "),
    rule("(?<=[%割分厘])(?:増し?|アップ)", " on "),
    rule(`([時分秒])速 ?(${AMOUNT}) ?(${LENGTH})(?:/(?:h|min|s)\\b)?`, speed),
    rule(`([時日月])[給額] ?(${AMOUNT})円`, ([, time = "", amount]) => `${amount}/${PER_TIME[time]} `, CONVENTION),
    rule(String.raw`([大小]さじ) ?(\d)と(\d/\d)杯?`, "($2 + $3) $1 "),
    rule(`([大小]さじ) ?(${AMOUNT}(?:/\\d)?)杯?`, "($2) $1 "),
    rule(`摂氏 ?(-?${AMOUNT})度?`, "$1 degC "),
    rule(`華氏 ?(-?${AMOUNT})度?`, "$1 degF "),
    rule(`${AFTER_AMOUNT}パーセント`, "%"),
    rule(`${AFTER_AMOUNT}(?:倍|${COUNTER})`, " "),
    rule(`(?<=[円\\d] ?)/${COUNTER}`, " "),
    rule(String.raw`(?<=[\d) ])ー(?=[\d( ])`, "-", SELF_EVIDENT),
    rule("、", ", "),
    rule(String.raw`[。\s](?<=。)\s*$`, ""),
  ];
}

export const JAPANESE: Spellings = {
  hint: /[▲△\u3000-\u9fff]/,
  rules,
};

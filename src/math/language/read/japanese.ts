import { KANJI_DIGITS, KANJI_SCALES, readKanjiNumeral } from "./kanji-numerals.ts";
import { AMOUNT, CONVENTION, NUMBER_START, type Rule, rule } from "./rule.ts";

/** Counters say what is counted, and are no units: 120円 × 3個 is 360. */
const COUNTER = String.raw`[個人本枚冊台回件名箱袋杯匹点着つ](?!(?!の)\p{L})`;
const WHOLE = String.raw`[\d${KANJI_DIGITS}${KANJI_SCALES}]{1,20}`;
const SPAN = "(?:営業)?日|週間?|[ヶヵかカケ]月|年|時間|分|秒";
const LENGTH = "[kcm]?m|キロメートル|キロ|メートル|マイル";
const PER_TIME: Readonly<Record<string, string>> = { 時: "h", 分: "min", 秒: "s" };

export const AFTER_AMOUNT = String.raw`(?<=[\d)${KANJI_DIGITS}${KANJI_SCALES}] ?)`;

/** Where a name ends although letters go on, because one of these rules takes over. */
export const PARTICLE = String.raw`(?:の|から)[\d(]|の半分`;

function wari([, tenths, hundredths = "0", thousandths = "0"]: RegExpExecArray): string {
  return `${(Math.round(Number(tenths) * 1000) + Number(hundredths) * 100 + Number(thousandths) * 10) / 100}%`;
}

function fraction([, below = "", above = ""]: RegExpExecArray): string {
  return `(${readKanjiNumeral(above)}/${readKanjiNumeral(below)})`;
}

function speed([, time = "", amount, length]: RegExpExecArray): string {
  return `${amount} ${length === "キロ" ? "km" : length}/${PER_TIME[time]}`;
}

export function japaneseRules(): Rule[] {
  return [
    // 30分の3倍 and 30分の2分の1 start with thirty minutes.
    rule(`${NUMBER_START}(${WHOLE})分の(${WHOLE})(?![.%割倍]|${WHOLE}|分の|${COUNTER})`, fraction, CONVENTION),
    rule(`${NUMBER_START}(?:${AMOUNT} ?[${KANJI_SCALES}]{1,4}){1,12}(?:${AMOUNT})?`, ([all]) => readKanjiNumeral(all)),
    rule(String.raw`[${KANJI_DIGITS}${KANJI_SCALES}]{1,40}(?=円|${COUNTER}|[^\p{L}\d]|$)`, ([all]) =>
      readKanjiNumeral(all),
    ),
    rule(String.raw`${NUMBER_START}(\d\d?(?:\.\d{1,3})?)割(?:(\d)分)?(?:(\d)厘)?`, wari, CONVENTION),
    rule(`の(-?${AMOUNT})乗`, "^$1 "),
    rule(String.raw`(?:の|から)(\d{1,9})(${SPAN})後`, " + $1 $2 "),
    rule(String.raw`(?:の|から)(\d{1,9})(${SPAN})前`, " - $1 $2 "),
    rule("の半分", " / 2 "),
    rule(String.raw`の(?=[\d(])`, " of "),
    rule("(?<=[%割分厘])(?:引き?|オフ|減)", " off "),
    rule("(?<=[%割分厘])(?:増し?|アップ)", " on "),
    rule(`([時分秒])速 ?(${AMOUNT}) ?(${LENGTH})(?:/(?:h|min|s)\\b)?`, speed),
    rule(`([大小]さじ) ?(${AMOUNT}(?:/\\d)?)杯?`, "($2) $1 "),
    rule(`摂氏 ?(-?${AMOUNT})度?`, "$1 degC "),
    rule(`華氏 ?(-?${AMOUNT})度?`, "$1 degF "),
    rule(String.raw`(?<=\d)時間半`, " h 30 min "),
    rule(`${AFTER_AMOUNT}パーセント`, "%"),
    rule(`${AFTER_AMOUNT}(?:倍|${COUNTER})`, " "),
    rule(`(?<=[円\\d] ?)/${COUNTER}`, " "),
    rule(String.raw`(?<=[\d) ])ー(?=[\d( ])`, "-"),
    rule("、", ", "),
    rule(String.raw`[。\s](?<=。)\s*$`, ""),
  ];
}

import { termsOf } from "./terms.ts";

const ENGLISH = `a about also am an and any are as at be been being but by can could d did do does for from had has have
  he hello her here hi him his how i if in into is it its ll m many may me might much must my no not of on or our please re s shall
  she should so some such t tell than thanks that the their them then there these they this those to us ve was we were what when
  where which who whom whose why will with would you your`;

// Kanji that only frame a question.
const JAPANESE = "何 誰 私 僕 教 知 思 下 事 時 方 為";

/** Terms that say little about what a text is about. */
export const STOP_TERMS: ReadonlySet<number> = new Set(termsOf(`${ENGLISH} ${JAPANESE}`));

/** Words of grammar that can stand where a noun does. The rest of hiragana grammar is known by its place. */
export const HIRAGANA_STOP_WORDS: ReadonlySet<string> = new Set(
  `あと あの あり ある あれ いい いく いくつ いくら いつ いる おいて おける おしえて および から ください くらい ここ こと この これ
  した して しない じゃ する そこ その それ ため だけ だれ ついて って つい でき できる できない です ですか ですが でも とき ところ として どう
  どうして どこ どちら どっち どの どれ どんな ない なぜ なった など なに なる なん ので のに ほう ほしい ます また または まで もの やり やる
  よい よう よく よって より よる`.split(/\s+/),
);

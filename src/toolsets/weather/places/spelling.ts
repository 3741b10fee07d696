// Letters that Unicode does not split into a plain letter and an accent.
const PLAIN_LETTERS: Record<string, string> = {
  ø: "o",
  æ: "ae",
  œ: "oe",
  ł: "l",
  ß: "ss",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};
const SHORT_WORDS: Record<string, string> = { st: "saint", ste: "sainte", mt: "mount", ft: "fort" };
const KATAKANA_FOR_V: Record<string, string> = { ヴァ: "バ", ヴィ: "ビ", ヴェ: "ベ", ヴォ: "ボ", ヴ: "ブ" };
const HIRAGANA_TO_KATAKANA = 0x60;

/** The words of a name, without the differences that people disregard: case, accents, punctuation, kinds of kana. */
export function nameWords(name: string): string[] {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’‘ʻ`]/g, "")
    .normalize("NFC")
    .replace(/[øæœłßđðþı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replace(/ヴ[ァィェォ]?/g, (kana) => KATAKANA_FOR_V[kana] ?? kana)
    .replaceAll("ヶ", "ケ")
    .replaceAll("&", " and ")
    .replace(/\b(?:ste?|mt|ft)\b(?=[. -]+\p{L})/gu, (word) => SHORT_WORDS[word] ?? word)
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
}

/** Equal for two spellings of one name. The gazetteer stores these, so a change here means making it again. */
export function nameKey(name: string): string {
  return nameWords(name).join("");
}

const KIND_OF_REGION =
  /^(?:the|(?:state|province|region|county|department|canton|city) of(?: the)?|county) |[ -](?:state|province|prefecture|region|county|oblast|governorate|district|department|ken|fu|to|shi)$|(?<=..)[都府県州省市区郡]$/i;

/** A region's name without the word that says what kind of region it is. */
export function withoutKind(name: string): string {
  return name.replace(KIND_OF_REGION, "");
}

export function isJapanese(text: string): boolean {
  return /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);
}

/** What may end a Japanese place's full name. People add it or leave it out as they please. */
export const MUNICIPAL_ENDINGS = ["市", "都", "区", "町", "村"];

export function withoutEnding(name: string): string {
  return name.replace(/(?<=.)[市区町村]$/, "");
}

/** The names that a Japanese name may be short for. バリ is バリ島, but 福 is not 福島. */
export function withEndings(name: string): string[] {
  return (/^\p{scx=Katakana}+$/u.test(name) ? ["市", "町", "島"] : MUNICIPAL_ENDINGS).map((ending) => name + ending);
}

const DAYS_FROM_TODAY: ReadonlyMap<string, number> = new Map(
  [
    ["day before yesterday", "一昨日", "おととい"],
    ["yesterday", "昨日", "きのう"],
    ["today", "now", "latest", "今日", "きょう", "本日"],
    ["tomorrow", "明日", "あした", "あす"],
    ["day after tomorrow", "明後日", "あさって"],
  ].flatMap((words, index) => words.map((word) => [word, index - 2] as const)),
);

/** For a word such as "tomorrow". Which day is today depends on the place, so that is left to the caller. */
export function daysFromToday(word: string): number | undefined {
  return DAYS_FROM_TODAY.get(word.trim().toLowerCase().replace(/^the /, ""));
}

import { type Block, headingBlock } from "./block.ts";

/** A value, under its column's or key's name. The name may be empty. */
export type Field = readonly [name: string, value: string];

const QUESTION =
  /^(?:q|(?:faq)?questions?(?:text|title)?|ご?質問(?:内容|文|事項)?|よくあるご?質問|問い?|設問|お?問い?合わ?せ(?:内容)?)$/;
const ANSWER = /^(?:a|(?:faq|accepted)?answers?(?:text)?|response|reply|ご?回答(?:内容|文|例)?|答え?|解答)$/;
/** Below a sheet's name, and neither is taken for the document's title. */
export const ENTRY_LEVEL = 3;

export function namesQuestion(name: string): boolean {
  return QUESTION.test(bare(name));
}

export function namesAnswer(name: string): boolean {
  return ANSWER.test(bare(name));
}

/** `Question (EN):` and `質問（必須）` are as good as `question` and `質問`. */
function bare(name: string): string {
  if (name.length > 40) return "";
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(.+\)|[^\p{L}]/gu, "");
}

/** One row or record: its question as a heading, then its answer, then its other fields with their names. */
export function entryBlocks(fields: readonly Field[], line: number | undefined): Block[] {
  const filled = fields.filter(([, value]) => value !== "");
  const question =
    filled.find(([name]) => namesQuestion(name)) ?? filled.find(([, value]) => /\p{L}/u.test(value)) ?? filled[0];
  if (!question) return [];
  const rest = filled.filter((field) => field !== question);
  const lines = [
    ...rest.filter(([name]) => namesAnswer(name)).map(([, value]) => value),
    ...rest.filter(([name]) => !namesAnswer(name)).map(([name, value]) => (name ? `${name}: ${value}` : value)),
  ];
  const heading = headingBlock(ENTRY_LEVEL, question[1].replace(/\s+/g, " "), { line });
  return lines.length > 0 ? [heading, { text: `${lines.join("\n").replace(/\r\n?/g, "\n")}\n\n`, line }] : [heading];
}

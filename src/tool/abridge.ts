/** Cuts the end off a long text, so that a message can quote what a user sent. */
export function abridge(text: string, length = 60): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

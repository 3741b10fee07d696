/** A value of a result as people write it: no quotes around text, and a space after each comma of a list. */
export function spell(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

// The only place where text becomes SVG, so that a label can never become markup.

export type Attributes = Readonly<Record<string, string | number | undefined>>;

const ESCAPES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
/** Shares of the font size, rounded up from the font's own. */
const WIDTHS: readonly [RegExp, number][] = [
  [/[ .,:;'!|()[\]ijlft]/, 0.33],
  [/[mwMW%@]/, 0.93],
  [/[A-Z]/, 0.69],
  [/[^\u2000-\u{10ffff}]|−/u, 0.57],
];

export const INK = "#222";

/** `children` are elements. Text goes through `label`. */
export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? pixels(value) : escapeText(String(value))}"`);
  return `<${name}${written.join("")}${children.length > 0 ? `>${children.join("")}</${name}>` : "/>"}`;
}

export function label(text: string, attributes: Attributes, exponent?: string): string {
  const raised = exponent && element("tspan", { dy: -6, "font-size": 10 }, escapeText(exponent));
  return element("text", attributes, escapeText(text), raised ?? "");
}

export function pixels(value: number): number {
  return Math.round(value * 100) / 100;
}

export function textWidth(text: string, size: number): number {
  return size * [...text].reduce((sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1), 0);
}

/** Cuts a text that would be wider than `room`. */
export function fit(text: string, size: number, room: number): string {
  const letters = [...text.slice(0, 400)];
  if (textWidth(letters.join(""), size) <= room) return text;
  let width = size;
  const end = letters.findIndex((letter) => {
    width += textWidth(letter, size);
    return width > room;
  });
  return `${letters.slice(0, end).join("")}…`;
}

function escapeText(text: string): string {
  return text.replace(NOT_IN_XML, " ").replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? "");
}

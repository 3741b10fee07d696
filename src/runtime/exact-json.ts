const LONG_OR_TINY_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+e-\d{3})/i;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.]*(?:e[+-]?\d+)?/gi;
const SAFE_DIGITS = 15;

/**
 * `JSON.parse`, except that no number silently loses digits. A long fraction becomes a string. A long integer becomes
 * Infinity, which `wasRounded` reports: 100000000000000000001 would otherwise pass for 1e20.
 */
export function parseExactJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  return LONG_OR_TINY_NUMBER.test(text) ? JSON.parse(text.replace(STRING_OR_NUMBER, protect)) : value;
}

/** Whether a number is too large for its sender's doubles to have held all of its digits. */
export function wasRounded(value: number): boolean {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return false;
  return !Number.isFinite(value) || significantDigits(String(value)).length > SAFE_DIGITS;
}

function protect(token: string): string {
  if (token.startsWith('"')) return token;
  const value = Number(token);
  const shortest = String(value);
  if (shortest === token || significantDigits(token) === significantDigits(shortest)) return token;
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? "1e999" : `"${token}"`;
}

function significantDigits(literal: string): string {
  return /[1-9](?:\d*[1-9])?/.exec(literal.replace(/e.*|\./gi, ""))?.[0] ?? "";
}

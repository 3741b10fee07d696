// What to say when a token cannot stand where it does.
import type { MathError } from "../../errors.ts";
import type { Token } from "../read/tokens.ts";
import { endsStatement } from "./keywords.ts";
import { ambiguous, type Parser, syntaxError } from "./parser.ts";

export function expectClosing(parser: Parser, closer: string, opener: Token): void {
  if (parser.accept(closer)) return;
  const { key, kind } = parser.peek();
  if (kind === "end" || [")", "]", "}"].includes(key)) {
    throw syntaxError(`This ${opener.text} is never closed. Add ${closer}.`, opener);
  }
  throw unexpected(parser);
}

export function missingOperand(parser: Parser): MathError {
  const token = parser.peek();
  if (parser.index === 0 || parser.peek(-1).key === ";") {
    const advice = /^[*/^×÷·]/.test(token.key) ? ` To go on from the last result, write ans ${token.text} ….` : "";
    return syntaxError(`An expression cannot start with ${token.text}.${advice}`, token);
  }
  return syntaxError(
    `A number is missing after ${parser.written(parser.peek(-1))}.`,
    endsStatement(token) ? parser.peek(-1) : token,
  );
}

/** For a token that follows a complete expression. */
export function unexpected(parser: Parser): MathError {
  const [before, token, after] = [parser.peek(-1), parser.peek(), parser.peek(1)];
  const written = parser.written(token);
  if (token.key === "," && before.kind === "number" && after.kind === "number" && !after.spaced) {
    const [a, b] = [before.text, after.text];
    const joined = `${a.replace(".", "")}.${b}`;
    return ambiguous(
      `The comma in ${a},${b} could be a decimal point or separate two numbers. Write ${joined} or [${a}, ${b}].`,
      { start: before.start, end: after.end },
    );
  }
  if (token.key === ",") return syntaxError("Write several values as a list, [a, b], or as steps, a; b.", token);
  if ([")", "]", "}"].includes(token.key))
    return syntaxError(`This ${written} closes nothing. Remove it, or open it.`, token);
  if (token.key === "if" || token.key === "?") return syntaxError("Write a choice as if(condition, a, b).", token);
  if (token.key === ";")
    return syntaxError("Separate arguments with commas, and close each bracket before a ;.", token);
  if (token.kind !== "number") return syntaxError(`${written} cannot follow ${parser.written(before)}.`, token);
  const advice =
    before.kind === "number"
      ? "Write one number without spaces and with at most one point, or put an operator between two."
      : "Put an operator before it, or a unit after it.";
  return syntaxError(`${written} cannot follow ${parser.written(before)}. ${advice}`, token);
}

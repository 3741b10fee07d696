// The answer's fields, and the same as text that stands alone.
import { MathError } from "../errors.ts";
import { plainForm } from "./plain-form.ts";
import type { Json, Presented } from "./present.ts";
import type { Program } from "./syntax.ts";

export interface Answer {
  /** A JSON number where that loses nothing, else a string. A list is an array, and a date an ISO string. */
  result: Json;
  /** Whether `result` is the whole value. */
  exact: boolean;
  fraction?: string;
  unit?: string;
  /** The expression in plain form, where a spelling or a convention was interpreted. */
  read_as?: string;
  warning?: string;
}

const LONGEST_EXPRESSION = 200;
const LONGEST_READING = 400;
const LONGEST_WARNING = 600;

function abridge(text: string, length: number): string {
  if (text.length <= length) return text;
  // Cutting through a number would show digits that it does not have.
  const head = text.slice(0, length * 0.7).replace(/[\w.\ud800-\udbff]+$/, "");
  const tail = text.slice(-length * 0.25).replace(/^[\w.\udc00-\udfff]+/, "");
  return `${head}…${tail}`;
}

/** The statements as typed, on one line, without comments or a closing =. */
function asTyped({ source, typed }: Program): string {
  const statements = typed.map(({ start, end }) => {
    const text = source.slice(start, end);
    return (/[#\n]/.test(text) ? text.replace(/#[^"\n]*$/gm, "").replace(/\s+/g, " ") : text).trim();
  });
  return abridge(statements.join("; "), LONGEST_EXPRESSION);
}

export function answerOf(presented: Presented, program: Program, warnings: readonly string[]): Answer {
  const { result, exact, fraction, unit } = presented;
  const answer: Answer = { result, exact };
  if (fraction) answer.fraction = fraction;
  if (unit) answer.unit = unit;
  const reading = program.reading === "plain" ? undefined : plainForm(program);
  if (reading && reading !== program.source) answer.read_as = abridge(reading, LONGEST_READING);
  if (presented.warning || warnings.length + program.warnings.length > 0) {
    const all = new Set([presented.warning ?? [], program.warnings, warnings].flat());
    answer.warning = abridge([...all].join(" "), LONGEST_WARNING);
  }
  return answer;
}

/** "= 0.3" or "≈ 40.2648532569792 mi". */
export function withSign({ exact, text }: Presented): string {
  return `${exact ? "=" : "≈"} ${text}`;
}

export function textOf(presented: Presented, answer: Answer, program: Program): string {
  const typed = asTyped(program);
  const last = program.statements.at(-1);
  const isRestated = last?.type === "assignment" && typed.endsWith(`= ${presented.text}`);
  let text =
    typeof answer.result === "boolean"
      ? `${typed} is ${presented.text}`
      : isRestated
        ? typed
        : `${typed} ${withSign(presented)}`;
  if (answer.fraction && answer.fraction !== typed)
    text += ` (exactly ${answer.fraction}${answer.unit ? ` ${answer.unit}` : ""})`;
  if (answer.read_as && program.reading === "convention") text += `\nRead as: ${answer.read_as}`;
  return answer.warning ? `${text}\nWarning: ${answer.warning}` : text;
}

/** Units that do not match may come from a convention, such as 1/20 ms, so that refusal says how the text was read. */
export function explaining<T>(program: Program, evaluate: () => T): T {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof MathError && error.code === "dimension_mismatch" && program.reading === "convention") {
      error.message += ` It was read as ${abridge(plainForm(program), LONGEST_READING)}.`;
    }
    throw error;
  }
}

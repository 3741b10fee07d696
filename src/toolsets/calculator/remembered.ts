import type { StoredValue } from "../../math/calculate.ts";
import type { Context } from "../../tool/context.ts";
import type { Json } from "../../tool/json.ts";
import type { Notebook } from "../../tool/notebook.ts";
import { ToolError } from "../../tool/tool-error.ts";

const BRIEF_HEAD = 80;
const BRIEF_TAIL = 30;

/** A value in the notebook: the whole of it for the engine, and a line of it for a listing. */
interface Remembered {
  readonly value: StoredValue;
  readonly shown: string;
}

export function remember(value: StoredValue, shown: string): Json {
  return { value, shown: brief(shown) } as unknown as Json;
}

export function rememberedIn(notebook: Notebook | undefined): ReadonlyMap<string, Remembered> {
  return (notebook?.values() ?? new Map()) as ReadonlyMap<string, Remembered>;
}

/** Drops the middle of a long text, since a number's exponent and unit are at its end. */
export function brief(text: string): string {
  const omitted = text.length - BRIEF_HEAD - BRIEF_TAIL;
  return omitted < 40
    ? text
    : `${text.slice(0, BRIEF_HEAD)}…[${omitted} characters left out]…${text.slice(-BRIEF_TAIL)}`;
}

export function requireNotebook({ notebook }: Context): Notebook {
  if (notebook) return notebook;
  throw new ToolError(
    "no_notebook",
    "History and memory need a notebook. Call open_notebook, and pass what it gives as notebook.",
  );
}

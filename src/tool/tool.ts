import * as z from "zod";
import type { Context } from "./context.ts";
import type { Json } from "./json.ts";
import type { NotebookAccess } from "./notebook.ts";
import type { Reply } from "./reply.ts";

/** MCP's hints on what a call does. Clients use them to decide when to ask the user first. */
export interface Annotations {
  readonly readOnlyHint?: boolean;
  readonly destructiveHint?: boolean;
  readonly idempotentHint?: boolean;
  readonly openWorldHint?: boolean;
}

/** Changes nothing and stays on this computer. */
export const READS_LOCALLY: Annotations = { readOnlyHint: true, openWorldHint: false };
/** Changes nothing, but asks an outside service. */
export const READS_ONLINE: Annotations = { readOnlyHint: true, openWorldHint: true };

type Result<Output> = Output extends z.ZodObject ? z.input<Output> | Reply<z.input<Output>> : unknown;

export interface ToolDeclaration<Input extends z.ZodRawShape, Output extends z.ZodObject | undefined> {
  readonly name: string;
  readonly title?: string;
  /** When to use the tool, and what it cannot do. */
  readonly description: string;
  readonly input?: Input;
  readonly output?: Output;
  /** Left out, clients assume the worst: a tool that changes things in the outside world. */
  readonly annotations?: Annotations;
  /** Arguments that work. `sangi check` calls each offline tool with them. */
  readonly example?: { readonly [Name in keyof Input]?: Json };
  /** What a call reads and writes in the notebook, so that it waits only for the calls that it depends on. */
  notebook?(input: z.output<z.ZodObject<Input>>): NotebookAccess;
  /** Returns an object (its JSON is the text), a `reply`, or any other value, which becomes `{ result }`. */
  run(input: z.output<z.ZodObject<Input>>, context: Context): Result<Output> | Promise<Result<Output>>;
}

/** A declaration with its types erased and its gaps filled, as the runtime holds it. */
export interface Tool {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly input: z.ZodObject;
  readonly output?: z.ZodObject;
  readonly annotations: Annotations;
  readonly example?: Readonly<Record<string, Json | undefined>>;
  notebook?(input: Record<string, unknown>): NotebookAccess;
  run(input: Record<string, unknown>, context: Context): unknown;
}

export function defineTool<
  Input extends z.ZodRawShape = Record<never, never>,
  Output extends z.ZodObject | undefined = undefined,
>(declaration: ToolDeclaration<Input, Output>): Tool {
  const { name, title = name, input = {}, annotations = {} } = declaration;
  return { ...declaration, title, input: z.object(input), annotations } as Tool;
}

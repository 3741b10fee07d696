import type { Json } from "../tool/json.ts";
import type { Image, ReplyFile } from "../tool/reply.ts";
import type { Annotations } from "../tool/tool.ts";
import type { Resources } from "../tool/toolset.ts";

export interface JsonSchema {
  readonly type?: string;
  readonly description?: string;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly items?: JsonSchema;
  readonly enum?: readonly Json[];
  readonly default?: Json;
  readonly minimum?: number;
  readonly maximum?: number;
}

/** A tool as plain data. */
export interface ToolDescription {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  readonly inputSchema: JsonSchema & { readonly type: "object" };
  readonly outputSchema: JsonSchema & { readonly type: "object" };
  readonly annotations: Annotations;
  readonly example?: Readonly<Record<string, Json | undefined>>;
  readonly usesNotebook: boolean;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  /** Who is calling, where there are several: no caller gets all the workers. Never a secret, as it is logged. */
  readonly caller?: string;
  /** The key of the caller's notebook in the store. */
  readonly notebook?: string;
  /** The call reads the notebook and leaves it as it was, as an answer shown while one types should. */
  readonly preview?: boolean;
}

export interface Success {
  readonly ok: true;
  readonly data: Record<string, unknown>;
  readonly text: string;
  readonly images: readonly Image[];
  readonly files?: readonly ReplyFile[];
}

export interface Failure {
  readonly ok: false;
  /** A tool's own code, or `unknown_tool`, `invalid_arguments`, `time_limit`, `memory_limit`, `busy`, `cancelled` or `internal`. */
  readonly code: string;
  readonly message: string;
}

export type Outcome = Success | Failure;

/** All that a surface (MCP, REST, chat, the CLI) knows of the tools. */
export interface Runtime {
  list(): Promise<readonly ToolDescription[]>;
  /** Never rejects. */
  call(name: string, input: unknown, options?: CallOptions): Promise<Outcome>;
  /** Present where a toolset may offer some. */
  readonly resources?: Resources;
}

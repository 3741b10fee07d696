import type { Services, Settings } from "./context.ts";
import type { AnyTask } from "./task.ts";
import type { Tool } from "./tool.ts";

export interface Resource {
  readonly uri: string;
  readonly name: string;
  readonly title?: string;
  readonly mimeType?: string;
}

export interface ResourceText {
  readonly uri: string;
  readonly mimeType?: string;
  readonly text: string;
}

export interface Resources {
  list(): Promise<readonly Resource[]>;
  /** Throws a ToolError if there is no such resource. */
  read(uri: string): Promise<ResourceText>;
}

/** What a toolset offers beyond calls, once it is open. */
export interface OpenToolset {
  /** Sentences to add to tools' descriptions, by tool name. It must answer at once: `tools/list` waits for it. */
  describe?(): Promise<Readonly<Record<string, string>>>;
  readonly resources?: Resources;
}

export interface Toolset {
  readonly tools: readonly Tool[];
  readonly tasks?: readonly AnyTask[];
  /** The setting without which these tools are not listed. */
  readonly needs?: keyof Settings;
  /** Starts background work. A toolset that has this is loaded with the server; the others wait for their first call. */
  open?(services: Services): OpenToolset;
}

import { fileURLToPath } from "node:url";
import { SANGI } from "../../test/support/built.ts";
import type { LineClient } from "../../test/support/line-client.ts";

export interface Calculator {
  readonly name: string;
  readonly args: readonly string[];
  /** Undefined for a refusal. */
  ask(client: LineClient, expression: string): Promise<string | undefined>;
}

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const sangi: Calculator = {
  name: "sangi",
  args: [SANGI, "serve"],
  ask: async (client, expression) =>
    (await client.call("calculate", { expression })).structuredContent?.result.toString(),
};

/** With a documents folder, so that all six toolsets are listed and the index is built alongside. */
export const sangiWithDocs: Calculator = {
  ...sangi,
  name: "sangi --docs",
  args: [...sangi.args, "--docs", local("../../examples/course-faq")],
};

/** Node, the SDK and the transport with no tool behind them: the least that a call can cost. */
export const protocolOnly: Calculator = {
  name: "sangi with no tools, answering ping",
  args: [...sangi.args, "--toolsets", "none"],
  ask: async (client) => void (await client.request("ping")),
};

export const calcMcp: Calculator = {
  name: "calc-mcp 2.1.1",
  args: [local("../node_modules/@coo-quack/calc-mcp/dist/index.js")],
  ask: async (client, expression) => {
    const { isError, content } = await client.call("math", { expression });
    return isError ? undefined : content[0].text;
  },
};

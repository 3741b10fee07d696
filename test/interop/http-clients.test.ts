import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createMCPClient } from "@ai-sdk/mcp";
import { MultiServerMCPClient } from "@langchain/mcp-adapters";
import { Validator } from "@seriousme/openapi-schema-validator";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { bearer, serveSangi } from "../support/http.ts";
import { scratchFolder } from "../support/scratch.ts";
import { condaProgram } from "./programs.ts";

const sangi = await serveSangi([], { SANGI_TOKENS: "ann" });
afterAll(() => sangi.stop());
const url = `${sangi.url}/mcp`;
const headers = bearer("ann");

const PYTHON_CLIENT = `
import asyncio, sys, httpx
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

async def main():
    async with httpx.AsyncClient(headers={"Authorization": "Bearer ann"}, trust_env=False) as http:
        async with streamable_http_client(sys.argv[1], http_client=http) as streams:
            async with ClientSession(*streams[:2]) as session:
                await session.initialize()
                notebook = (await session.call_tool("open_notebook")).structuredContent
                await session.call_tool("add", {"a": 0.1, "b": 0.2, **notebook})
                print((await session.call_tool("calculate", {"expression": "ans * 10", **notebook})).structuredContent["result"])

asyncio.run(main())
`;

test("the Python client keeps a notebook", async () => {
  const { stdout } = await promisify(execFile)(condaProgram("python", "python"), ["-c", PYTHON_CLIENT, url]);
  expect(stdout).toBe("3\n");
});

test("@ai-sdk/mcp calls a tool", async () => {
  const client = await createMCPClient({ transport: { type: "http", url, headers } });
  onTestFinished(() => client.close());
  const { add } = await client.tools();
  expect(await add.execute({ a: 0.1, b: 0.2 }, { toolCallId: "1", messages: [] })).toMatchObject({
    structuredContent: { result: 0.3 },
  });
});

test("@langchain/mcp-adapters calls a tool", async () => {
  const client = new MultiServerMCPClient({ mcpServers: { sangi: { url, headers } } });
  onTestFinished(() => client.close());
  const add = (await client.getTools()).find(({ name }) => /(^|_)add$/.test(name));
  expect(JSON.stringify(await add?.invoke({ a: 0.1, b: 0.2 }))).toContain("0.1 + 0.2 = 0.3");
});

test("the OpenAPI document is valid, with every toolset and a recursive result", async () => {
  const folder = scratchFolder({
    "tree.js": `import { defineTool, z } from "sangi-mcp";
      const branch = z.object({ get branches() { return z.array(branch); } });
      export default defineTool({ name: "tree", description: "A tree.", output: z.object({ branch }), run() {} });`,
  });
  const full = await serveSangi(["--data", folder, "--docs", folder, "--tools", `${folder}/tree.js`], {
    SANGI_TOKENS: "ann",
    XDG_CACHE_HOME: scratchFolder(),
  });
  onTestFinished(() => void full.stop());
  const document = await (await fetch(`${full.url}/openapi.json`, { headers })).json();
  expect(JSON.stringify(document.paths["/tools/tree"])).toContain("$defs");
  expect(await new Validator().validate(document)).toEqual({ valid: true });
});

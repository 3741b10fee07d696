import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { SANGI } from "../support/built.ts";
import { scratchFolder } from "../support/scratch.ts";
import { condaProgram, packageProgram } from "./programs.ts";

const PYTHON_CLIENT = `
import asyncio, json, sys
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

async def main():
    server = StdioServerParameters(command=sys.argv[1], args=sys.argv[2:])
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        tools = await session.list_tools()
        result = await session.call_tool("power", {"base": 2, "exponent": 64})
        print(json.dumps({"tools": [tool.name for tool in tools.tools], "result": result.model_dump(by_alias=True)}))

asyncio.run(main())
`;

const run = (program: string, args: string[], env = {}) =>
  JSON.parse(execFileSync(program, args, { encoding: "utf8", stdio: "pipe", env: { ...process.env, ...env } }));

test("the official Python client lists and calls", () => {
  expect(run(condaProgram("python", "python"), ["-c", PYTHON_CLIENT, process.execPath, SANGI, "serve"])).toMatchObject({
    tools: expect.arrayContaining(["calculate"]),
    result: { structuredContent: { result: "18446744073709551616" } },
  });
});

test("the Inspector's command line lists and calls", () => {
  const env = { MCP_INSPECTOR_SECRET_STORE: "memory", HOME: scratchFolder() };
  const inspect = (...args: string[]) =>
    run(packageProgram("mcp-inspector"), ["--cli", process.execPath, SANGI, "serve", ...args], env);
  expect(inspect("--method", "tools/list").tools).toContainEqual(expect.objectContaining({ name: "add" }));
  expect(inspect("--method", "tools/call", "--tool-name", "add", "--tool-arg", "a=0.1", "b=0.2")).toMatchObject({
    structuredContent: { result: 0.3 },
  });
});

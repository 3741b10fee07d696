import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import type { Services } from "../tool/context.ts";
import { defineTool } from "../tool/tool.ts";
import { describeTool } from "./describe.ts";
import { createRegistry } from "./registry.ts";

test("a toolset is open before its tool is handed out, however slow its first load", async () => {
  const tools = [defineTool({ name: "search", description: "Searches.", run: () => [] })];
  const open = vi.fn(() => ({}));
  const delays = [20, 0];
  const load = () => sleep(delays.shift(), { tools, open });
  await createRegistry([{ tools: tools.map(describeTool), opens: true, load }], {} as Services).find("search");
  expect(open).toHaveBeenCalledOnce();
});

import type { Toolset } from "../tool/toolset.ts";

/** In the order that clients list them. Each is loaded on first use. */
const modules = {
  calculator: () => import("./calculator/toolset.ts"),
  data: () => import("./data/toolset.ts"),
  electronics: () => import("./electronics/toolset.ts"),
  currency: () => import("./currency/toolset.ts"),
  weather: () => import("./weather/toolset.ts"),
  docs: () => import("./docs/toolset.ts"),
};

export const toolsetNames: readonly string[] = Object.keys(modules);

export async function loadToolset(name: string): Promise<Toolset> {
  return (await modules[name as keyof typeof modules]()).toolset;
}

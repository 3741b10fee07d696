import { join } from "node:path";
import { build } from "rolldown";

/** The thread for users' tools is an ES module of its own, because the command's bundle cannot `import()` a file. */
export async function place(folder: string): Promise<void> {
  await build({
    input: "src/own-tools/thread.ts",
    platform: "node",
    external: ["jiti", "zod"],
    output: { dir: join(folder, "own-tools"), minify: { mangle: false, compress: true }, comments: false },
  });
}

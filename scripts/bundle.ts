import { resolve } from "node:path";
import { build, type Plugin } from "rolldown";
import manifest from "../package.json" with { type: "json" };

const dependencies = Object.keys(manifest.dependencies);

function packages(names: readonly string[]): RegExp[] {
  return names.map((name) => new RegExp(`^${name}(/|$)`));
}

/** Replaces src/catalogue.ts with what it returns. */
function precomputed(catalogue: object): Plugin {
  const code = `export async function readCatalogue() { return JSON.parse(${JSON.stringify(JSON.stringify(catalogue))}); }`;
  return { name: "catalogue", load: (id) => (id === resolve("src/catalogue.ts") ? code : undefined) };
}

/**
 * CommonJS, which starts faster than ES modules and lets the launcher keep compiled code. Each `import()` is a chunk.
 * Gives the paths of the modules that went in.
 */
export async function bundleCommand(catalogue: object): Promise<string[]> {
  const { output } = await build({
    input: { cli: "src/cli/main.ts", worker: "src/worker.ts" },
    platform: "node",
    // zod is a dependency for the library's sake. The command starts faster with only the parts that it uses.
    external: packages(dependencies.filter((name) => name !== "zod")),
    resolve: { alias: { "@modelcontextprotocol/server/_shims": resolve("src/mcp/sdk-shims.ts") } },
    plugins: [precomputed(catalogue)],
    output: {
      dir: "dist/app",
      format: "cjs",
      strict: true,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      // Names are kept, so that a stack in the log can be read.
      minify: { mangle: false, compress: true },
      comments: false,
    },
  });
  await build({ input: "src/launcher.ts", platform: "node", output: { file: "dist/sangi.cjs", format: "cjs" } });
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}

export async function bundleLibrary(): Promise<void> {
  await build({
    input: "src/index.ts",
    platform: "node",
    external: packages(dependencies),
    output: { dir: "dist/library" },
  });
}

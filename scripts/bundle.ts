import { resolve } from "node:path";
import { build, type Plugin, type RolldownOutput } from "rolldown";
import manifest from "../package.json" with { type: "json" };

const dependencies = Object.keys(manifest.dependencies);

function packages(names: readonly string[]): RegExp[] {
  return names.map((name) => new RegExp(`^${name}(/|$)`));
}

/** The paths of the modules that went into a bundle. */
export function modulesIn({ output }: RolldownOutput): string[] {
  return output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
}

/** Replaces src/catalogue.ts with what it returns. */
function precomputed(catalogue: object): Plugin {
  const code = `export async function readCatalogue() { return JSON.parse(${JSON.stringify(JSON.stringify(catalogue))}); }`;
  return { name: "catalogue", load: (id) => (id === resolve("src/catalogue.ts") ? code : undefined) };
}

/** The SDK builds 170 zod schemas as it loads. Marking them as pure lets the bundler drop those that nothing uses. */
const droppingUnusedSchemas: Plugin = {
  name: "pure-schemas",
  transform: {
    filter: { id: /@modelcontextprotocol.core.dist/ },
    handler(code) {
      const values = this.parse(code).body.flatMap((statement) =>
        statement.type === "VariableDeclaration" ? statement.declarations.flatMap(({ init }) => init ?? []) : [],
      );
      return values.reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
        code,
      );
    },
  },
};

/** The client uses every schema, so in one bundle with the server it would keep them all in. */
const leavingClientOut: Plugin = {
  name: "client-apart",
  resolveId: { filter: { id: /mcp-client\.ts$/ }, handler: () => ({ id: "./mcp-client.cjs", external: true }) },
};

/**
 * CommonJS, which starts faster than ES modules and lets the launcher keep compiled code. Each `import()` is a chunk.
 * Gives the paths of the modules that went in.
 */
async function bundleApp(input: Record<string, string>, plugins: Plugin[]): Promise<string[]> {
  const bundle = await build({
    input,
    platform: "node",
    // zod is a dependency for the library's sake. The command starts faster with only the parts that it uses.
    external: packages(dependencies.filter((name) => name !== "zod")),
    resolve: { alias: { "@modelcontextprotocol/server/_shims": resolve("src/mcp/sdk-shims.ts") } },
    plugins,
    output: {
      dir: "dist/app",
      format: "cjs",
      strict: true,
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      // Functions keep their names, so that a stack in the log can be read. V8 holds ASCII source in half the memory.
      minify: { mangle: { keepNames: true }, compress: true, codegen: { asciiOnly: true } },
      comments: false,
    },
  });
  return modulesIn(bundle);
}

/** Gives the paths of the modules that went in. */
export async function bundleCommand(catalogue: object): Promise<string[]> {
  const plugins = [precomputed(catalogue), droppingUnusedSchemas, leavingClientOut];
  const modules = await Promise.all([
    bundleApp({ cli: "src/cli/main.ts", worker: "src/worker.ts" }, plugins),
    bundleApp({ "mcp-client": "src/cli/mcp-client.ts" }, []),
  ]);
  await build({ input: "src/launcher.ts", platform: "node", output: { file: "dist/sangi.cjs", format: "cjs" } });
  return modules.flat();
}

export async function bundleLibrary(): Promise<void> {
  await build({
    input: "src/index.ts",
    platform: "node",
    external: packages(dependencies),
    output: { dir: "dist/library" },
  });
}

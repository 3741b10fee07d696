import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const RESVG_CREDIT = `resvg.wasm is the unchanged index_bg.wasm of @resvg/resvg-wasm, under the Mozilla Public License 2.0
(https://www.mozilla.org/MPL/2.0/). Its source is at https://github.com/yisibl/resvg-js.
`;

/** The rasteriser, which a bundle cannot hold, and a font, since it has none. */
export async function place(folder: string): Promise<void> {
  for (const file of ["NotoSansJP-subset.otf", "NotoSansJP-LICENSE.txt"]) {
    await copyFile(join("assets", "fonts", file), join(folder, file));
  }
  await copyFile(fileURLToPath(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm")), join(folder, "resvg.wasm"));
  await writeFile(join(folder, "resvg-CREDIT.txt"), RESVG_CREDIT);
}

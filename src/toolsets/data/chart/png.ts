import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { assetPath } from "../../../tool/assets.ts";

/** 1,200 × 750 pixels: sharp in a report, and within the size that models take without scaling. */
const ZOOM = 1.5;

let ready: Promise<[font: Buffer, unknown]> | undefined;

export async function rasterise(svg: string): Promise<Uint8Array> {
  ready ??= Promise.all([readFile(assetPath("NotoSansJP-subset.otf")), initWasm(readFile(assetPath("resvg.wasm")))]);
  const [font] = await ready;
  const renderer = new Resvg(svg, { font: { fontBuffers: [font] }, fitTo: { mode: "zoom", value: ZOOM } });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    // WebAssembly's memory is not collected.
    image.free();
    renderer.free();
  }
}

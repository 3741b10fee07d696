// The built library, as users get it. Compiling the source on the fly would add a cost to every closure.
export const { calculate }: typeof import("../../src/index.ts") = await import(
  new URL("../../dist/library/index.js", import.meta.url).href
);

import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import type { Settings } from "../../../tool/context.ts";
import type { AnyTask } from "../../../tool/task.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { cacheOf, sweep } from "./cache.ts";
import { Library } from "./library.ts";
import { type ReadOrder, readFiles } from "./tasks.ts";

const FILES = { "a.md": "apples", "b.md": "bananas", "sub/c.md": "cherries" };

/** `beforeReading` may delay a worker, or fail in its place. */
function open(docsFolder: string, cacheFolder = scratchFolder(), beforeReading?: (order: ReadOrder) => unknown) {
  const reads: string[] = [];
  // Work in the background must not write to a cache that is being removed.
  let started: unknown[] | undefined = [];
  onTestFinished(async () => {
    const unfinished = Promise.allSettled(started ?? []);
    started = undefined;
    await unfinished;
  });
  async function compute(task: AnyTask, input: ReadOrder) {
    if (task === readFiles) await beforeReading?.(input);
    if (!started) return new Promise(() => {});
    const running = task.run(input, 0);
    started.push(running);
    const output = await running;
    if (task !== readFiles) return output;
    reads.push(...input.files.slice(0, input.begun[0]).map(({ source }) => source));
    return output;
  }
  const settings: Settings = { docsFolder, cacheFolder, origins: {} };
  const library = new Library({ settings, compute, now: Date.now, log: () => {} } as never);
  async function find(query: string) {
    while (await library.catchUp());
    return library.search(query, 20).hits.map(({ source }) => source);
  }
  const cache = cacheOf(cacheFolder, docsFolder);
  const segments = () => readdirSync(cache).map((name) => join(cache, name));
  return { library, reads, find, cache, cacheFolder, segments };
}

describe("changes", () => {
  test("show in the very next search, and only they are read", async () => {
    const folder = scratchFolder(FILES);
    const { find, reads } = open(folder);
    expect(await find("apples")).toEqual(["a.md"]);
    reads.length = 0;

    writeFileSync(join(folder, "a.md"), "grapes");
    expect(await find("apples")).toEqual([]);
    mkdirSync(join(folder, "new"));
    writeFileSync(join(folder, "new", "d.md"), "grapes");
    expect(await find("grapes")).toEqual(["a.md", "new/d.md"]);
    rmSync(join(folder, "b.md"));
    expect(await find("bananas")).toEqual([]);
    renameSync(join(folder, "sub"), join(folder, "moved"));
    expect(await find("cherries")).toEqual(["moved/c.md"]);
    writeFileSync(join(folder, ".gitignore"), "moved");
    expect(await find("cherries")).toEqual([]);
    expect(reads).toEqual(["a.md", "new/d.md", "moved/c.md"]);
  });

  test("made while the file is being read are not lost", async () => {
    const folder = scratchFolder({ "a.md": "apples" });
    const change = vi.fn().mockImplementationOnce(() => writeFileSync(join(folder, "a.md"), "grapes, more"));
    const { find } = open(folder, undefined, change);
    await find("apples");
    expect([await find("apples"), await find("grapes")]).toEqual([[], ["a.md"]]);
  });

  test("leave few segments, and no deleted text in the cache", async () => {
    const folder = scratchFolder(FILES);
    const { find, segments } = open(folder);
    for (let number = 0; number < 12; number++) {
      writeFileSync(join(folder, `${number}.md`), "lemons");
      await find("lemons");
    }
    rmSync(join(folder, "a.md"));
    expect(await find("lemons")).toHaveLength(12);
    await vi.waitFor(() => {
      expect(segments().length).toBeLessThan(8);
      expect(segments().some((path) => readFileSync(path).includes("apples"))).toBe(false);
    }, 30_000);
  });
});

describe("the cache", () => {
  async function indexed() {
    const folder = scratchFolder(FILES);
    const first = open(folder);
    await first.find("apples");
    return { folder, ...first };
  }

  test("spares a restart all reading but of what has changed", async () => {
    const { folder, cacheFolder } = await indexed();
    writeFileSync(join(folder, "b.md"), "grapes");
    const { find, reads } = open(folder, cacheFolder);
    expect([await find("apples"), await find("bananas"), await find("grapes")]).toEqual([["a.md"], [], ["b.md"]]);
    expect(reads).toEqual(["b.md"]);
  });

  test.skipIf(process.platform === "win32")("is private", async () => {
    const { cache, segments } = await indexed();
    expect([cache, ...segments()].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  test.each([
    ["emptied", () => ""],
    ["cut short", (bytes: Buffer) => bytes.subarray(0, -1)],
    ["altered", (bytes: Buffer) => bytes.fill("x", bytes.indexOf("apples"), bytes.indexOf("apples") + 1)],
    ["of another version", (bytes: Buffer) => bytes.fill("9", 6, 7)],
  ])("is rebuilt if it is %s", async (_damage, damage) => {
    const { folder, cacheFolder, segments } = await indexed();
    for (const path of segments()) writeFileSync(path, damage(readFileSync(path)));
    const { find, reads } = open(folder, cacheFolder);
    expect(await find("apples")).toEqual(["a.md"]);
    expect(reads).toHaveLength(3);
  });

  test("is not needed", async () => {
    const notAFolder = join(scratchFolder({ file: "" }), "file");
    expect(await open(scratchFolder(FILES), notAFolder).find("apples")).toEqual(["a.md"]);
  });

  test("that two servers filled at once gives each document once", async () => {
    const [folder, cacheFolder] = [scratchFolder(FILES), scratchFolder()];
    await Promise.all([open(folder, cacheFolder).find("apples"), open(folder, cacheFolder).find("apples")]);
    expect(await open(folder, cacheFolder).find("apples")).toEqual(["a.md"]);
  });

  test("loses old drafts, and folders that are long unused", async () => {
    const [own, unused, recent] = ["a", "b", "c"].map((digit) => digit.repeat(32)) as [string, string, string];
    const root = scratchFolder({
      [`${own}/draft`]: "",
      [`${own}/1.segment`]: "",
      [`${unused}/x`]: "",
      [`${recent}/x`]: "",
    });
    for (const old of [`${own}/draft`, `${own}/1.segment`, own, unused]) utimesSync(join(root, old), 0, 0);
    await sweep(join(root, own), Date.now());
    expect([readdirSync(root), readdirSync(join(root, own))]).toEqual([[own, recent], ["1.segment"]]);
  });
});

describe("workers", () => {
  test("a file that ends its worker is skipped, and the rest are served", async () => {
    const { find, library } = open(scratchFolder(FILES), undefined, ({ files, begun }) => {
      const at = files.findIndex(({ source }) => source === "b.md");
      if (at < 0) return;
      begun[0] = at + 1;
      throw new ToolError("memory_limit", "Stopped.");
    });
    expect([await find("apples"), await find("cherries")]).toEqual([["a.md"], ["sub/c.md"]]);
    expect(library.skipped()).toEqual([{ source: "b.md", reason: expect.stringContaining("memory") }]);
  });

  test("a large folder is shared among them, and each file is read once", async () => {
    const names = ["a.txt", "b.txt", "c.txt"];
    const text = `${".\n\n".padStart(1000).repeat(1600)}apples`;
    const { find, reads } = open(scratchFolder(Object.fromEntries(names.map((name) => [name, text]))));
    expect([await find("apples"), reads.sort()]).toEqual([names, names]);
  });

  test("a busy pool is asked again", async () => {
    const refuseOnce = vi.fn().mockRejectedValueOnce(new ToolError("busy", "Busy."));
    expect(await open(scratchFolder(FILES), undefined, refuseOnce).find("apples")).toEqual(["a.md"]);
  });

  test("while a PDF is slow, text is served and the answer says what is missing", async () => {
    const hangOnPdf = ({ files }: ReadOrder) => files[0]?.source === "slow.pdf" && new Promise(() => {});
    const { library } = open(scratchFolder({ ...FILES, "slow.pdf": "" }), undefined, hangOnPdf);
    await vi.waitFor(() => expect(library.list()).toHaveLength(3), 30_000);

    vi.useFakeTimers({ toFake: ["setTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const waiting = library.catchUp();
    vi.advanceTimersByTime(4000);
    const lag = await waiting;
    expect(lag).toContain("3 of 4 files are ready");
    expect(library.search("apples", 5).hits).toHaveLength(1);
    expect(() => library.document("slow.pdf", lag)).toThrow("is not ready");
  });
});

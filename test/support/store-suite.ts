import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { NOTEBOOK_LIMITS, type NotebookLimits } from "../../src/store/notebook-rules.ts";
import type { NotebookChange } from "../../src/tool/notebook.ts";
import type { TeamStore } from "../../src/tool/team-store.ts";

const UNKNOWN = { code: "unknown_notebook" };

export function entry(expression: string): NotebookChange {
  return { record: { expression, shown: "= 0", time: 0 } };
}

/** What every store must do. */
export function testStore(openStore: (limits: NotebookLimits) => Promise<TeamStore>): void {
  async function setUp(limits: Partial<NotebookLimits> = {}) {
    const store = await openStore({ ...NOTEBOOK_LIMITS, ...limits });
    onTestFinished(store.close);
    const { notebooks } = store;
    const [ann, ben] = [randomUUID(), randomUUID()];
    const open = async (caller = ann) => notebooks.keyOf(caller, await notebooks.open(caller));
    const write = async (key: string, change: NotebookChange) =>
      notebooks.commit(key, (await notebooks.begin(key)).turn, change);
    const history = async (key: string) =>
      (await notebooks.begin(key)).pages.history.map((item) => item.entry.expression);
    return { store, notebooks, ann, ben, open, write, history };
  }

  test("a new notebook is blank, and counts its turns from 1", async () => {
    const { notebooks, open } = await setUp();
    const key = await open();
    expect(await notebooks.begin(key)).toEqual({ turn: 1, pages: { history: [], values: [], clearedAt: 0 } });
    expect((await notebooks.begin(key)).turn).toBe(2);
  });

  test("handles hold 128 random bits", async () => {
    const { notebooks } = await setUp();
    const handles = await Promise.all(Array.from({ length: 50 }, () => notebooks.open(undefined)));
    expect(new Set(handles).size).toBe(50);
    for (const handle of handles) expect(Buffer.from(handle.slice("nb_".length), "base64url")).toHaveLength(16);
  });

  test("values come back as they were written", async () => {
    const { notebooks, open, write } = await setUp();
    const key = await open();
    const value = { 円: ["1/3", 0.1, null, [], {}, '"\n\u0000\ud800'] };
    await write(key, { values: { 税率: value } });
    expect((await notebooks.begin(key)).pages.values).toEqual([{ turn: 1, name: "税率", value }]);
  });

  test("a handle opens only for the caller who made it", async () => {
    const { notebooks, ann, ben } = await setUp();
    const handle = await notebooks.open(ann);
    const keys = [
      notebooks.keyOf(ben, handle),
      notebooks.keyOf(undefined, handle),
      notebooks.keyOf(ben, `${ann}:${handle}`),
    ];
    for (const key of [...keys, notebooks.keyOf(ann, "made-up"), notebooks.keyOf(ann, "")]) {
      await expect(notebooks.begin(key)).rejects.toMatchObject(UNKNOWN);
      await expect(notebooks.commit(key, 1, entry("x"))).rejects.toMatchObject(UNKNOWN);
    }
  });

  test("commits at once, out of order and repeated are each kept once, in turn order", async () => {
    const { notebooks, open, history } = await setUp();
    const key = await open();
    const begun = await Promise.all(Array.from({ length: 60 }, () => notebooks.begin(key)));
    const turns = begun.map(({ turn }) => turn);
    await Promise.all([...turns.toReversed(), ...turns].map((turn) => notebooks.commit(key, turn, entry(`${turn}`))));
    expect(await history(key)).toEqual(Array.from({ length: 60 }, (_, index) => `${index + 1}`));
  });

  test("a change that would overfill a notebook is refused alone, and loses nothing", async () => {
    const { open, write, history } = await setUp({ notebookSize: 10_000 });
    const key = await open();
    const changes = [entry("a"), entry("b"), { values: { big: "9".repeat(10_000) } }, entry("c")];
    const settled = await Promise.allSettled(changes.map((change) => write(key, change)));
    expect(settled.map((each) => (each.status === "rejected" ? each.reason.code : "ok"))).toEqual([
      "ok",
      "ok",
      "memory_full",
      "ok",
    ]);
    expect(await history(key)).toEqual(["a", "b", "c"]);
  });

  test("a caller past their share loses their least recently used notebook, and nobody else loses any", async () => {
    const { notebooks, ben, open, write, history } = await setUp({ callerSize: 100_000 });
    const [bens, first, second, third] = [await open(ben), await open(), await open(), await open()];
    for (const key of [bens, first, second]) await write(key, { values: { big: "9".repeat(40_000) } });
    await history(first);
    await write(third, { values: { big: "9".repeat(40_000) } });
    await expect(notebooks.begin(second)).rejects.toMatchObject(UNKNOWN);
    for (const key of [bens, first, third]) expect((await notebooks.begin(key)).pages.values).toHaveLength(1);
  });

  test("blank notebooks count towards the share too", async () => {
    const { notebooks, open } = await setUp({ callerSize: 20_000 });
    const first = await open();
    for (let count = 0; count < 20; count++) await open();
    await expect(notebooks.begin(first)).rejects.toMatchObject(UNKNOWN);
  });

  test("a notebook lasts while it is used, and expires when it is not", async () => {
    const { notebooks, open } = await setUp({ idleLifetimeMs: 4000 });
    const [used, idle] = [await open(), await open()];
    for (let step = 0; step < 42; step++) await sleep(100).then(() => notebooks.begin(used));
    await expect(notebooks.begin(idle)).rejects.toMatchObject(UNKNOWN);
  });

  test("requests are counted for each caller, afresh in each window", async () => {
    const { store, ann, ben } = await setUp();
    const counts = await Promise.all([ann, ann, ann].map((caller) => store.countRequest(caller, 60_000)));
    expect(counts.map(({ count }) => count)).toEqual([1, 2, 3]);
    expect(counts.every(({ resetsInMs }) => resetsInMs > 0 && Math.round(resetsInMs) <= 60_000)).toBe(true);
    expect((await store.countRequest(ben, 20)).count).toBe(1);
    await sleep(40);
    expect((await store.countRequest(ben, 20)).count).toBe(1);
  });
}

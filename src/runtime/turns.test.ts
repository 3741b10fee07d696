import fc from "fast-check";
import { expect, test } from "vitest";
import { createProcessNotebook } from "../store/process-notebook.ts";
import { Turns } from "./turns.ts";

const name = fc.constantFrom("x", "y", "z");
const step = fc.record({ kind: fc.constantFrom("copy", "set", "fail", "clear", "look"), from: name, to: name });

test("however calls overlap, each sees what it would have seen had they run one by one", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 12 }), fc.scheduler(), async (steps, scheduler) => {
      const turns = new Turns(createProcessNotebook());
      const model = { values: {} as Record<string, string>, history: [] as string[] };
      const expected: unknown[] = [];
      const seen: Promise<unknown>[] = [];

      for (const [index, { kind, from, to }] of [...steps, { kind: "look", from: "x", to: "x" }].entries()) {
        const isWhole = kind === "look" || kind === "clear";
        const access = isWhole
          ? { reads: "everything" as const }
          : { reads: new Set(kind === "copy" ? [from] : []), writes: [to] };
        const call = turns.take("key", access, async (notebook) => {
          await scheduler.schedule(Promise.resolve());
          const values = Object.fromEntries(notebook.values());
          if (kind === "clear") notebook.write({ clearHistory: true });
          if (isWhole) return { values, history: notebook.history().map(({ shown }) => shown) };
          const value = `${values[from] ?? ""}${index};`;
          notebook.write({ values: { [to]: value }, record: { expression: "", shown: value, time: 0 } });
          if (kind === "fail") throw new Error("failed");
          return value;
        });
        seen.push(call.catch(() => "failed"));

        const value = `${(kind === "copy" && model.values[from]) || ""}${index};`;
        expected.push(isWhole ? structuredClone(model) : kind === "fail" ? "failed" : value);
        if (kind === "clear") model.history = [];
        if (kind === "copy" || kind === "set") {
          model.values[to] = value;
          model.history.push(value);
        }
        // Some earlier calls end before the next arrives.
        if (index % 3 === 2 && scheduler.count() > 0) await scheduler.waitNext(1);
      }
      expect(await scheduler.waitFor(Promise.all(seen))).toEqual(expected);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test("a call does not wait for one that writes nothing it reads", async () => {
  const turns = new Turns(createProcessNotebook());
  void turns.take("key", { writes: ["ans"] }, () => new Promise(() => {}));
  expect(await turns.take("key", { reads: new Set(["km"]), writes: ["ans"] }, async () => "answered")).toBe("answered");
});

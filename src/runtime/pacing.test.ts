import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Pacer } from "./pacing.ts";

function hog(): void {
  const until = performance.now() + 3;
  while (performance.now() < until);
}

test("a caller's slow work goes in order, and lets a later caller in between", async () => {
  const pacer = new Pacer();
  const done: string[] = [];
  const steps = Array.from({ length: 10 }, (_, step) => `ann ${step}`);
  const slow = steps.map((step) => pacer.run("ann", () => [hog(), done.push(step)], vi.fn()));
  await nextTurn();
  await pacer.run("ben", () => done.push("ben"), vi.fn());
  await Promise.all(slow);
  expect(done.indexOf("ben")).toBeLessThan(3);
  expect(done.filter((step) => step !== "ben")).toEqual(steps);
});

test("work that throws earns a rest too, and work that is given up is never done", async () => {
  const pacer = new Pacer();
  const work = vi.fn();
  const failing = pacer.run("ann", () => [hog(), JSON.parse("")], vi.fn());
  const givenUp = pacer.run("ann", work, () => AbortSignal.abort("too late").throwIfAborted());
  await expect(failing).rejects.toThrow(SyntaxError);
  await expect(givenUp).rejects.toBe("too late");
  expect(work).not.toHaveBeenCalled();
});

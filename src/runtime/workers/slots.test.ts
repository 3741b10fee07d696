import { setImmediate as turn } from "node:timers/promises";
import { expect, test } from "vitest";
import { Slots } from "./slots.ts";

function start(count: number) {
  const slots = new Slots(count);
  const events: string[] = [];
  const ask = (caller: string | undefined, signal = new AbortController().signal) =>
    slots.acquire(caller, signal).then(
      () => events.push(`${caller}`),
      ({ code }) => events.push(code),
    );
  return { slots, events, ask };
}

test("one caller's flood leaves half the slots to the others", async () => {
  const { events, ask } = start(4);
  for (const caller of "aaaaaab") ask(caller);
  await turn();
  expect(events).toEqual(["a", "a", "b"]);
});

test("a freed slot goes to the caller who holds the fewest", async () => {
  const { slots, events, ask } = start(4);
  for (const caller of "aabbac") ask(caller);
  slots.release("a");
  await turn();
  expect(events.at(-1)).toBe("c");
});

test("a process's only user may have every slot", async () => {
  const { events, ask } = start(4);
  for (let n = 0; n < 6; n++) ask(undefined);
  await turn();
  expect(events).toHaveLength(4);
});

test("a full queue, and a wait that is given up, are both `busy`", async () => {
  const { events, ask } = start(2);
  const waiting = new AbortController();
  ask("a");
  ask("a", waiting.signal);
  for (let n = 0; n < 64; n++) ask("a");
  waiting.abort();
  await turn();
  expect(events).toEqual(["a", "busy", "busy"]);
});

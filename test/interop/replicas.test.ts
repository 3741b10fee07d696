import { expect, onTestFinished, test } from "vitest";
import { bearer, mcpCall, postJson, serveSangi } from "../support/http.ts";
import { getWithHeaders } from "../support/http-in-process.ts";
import { startNginx, startRedis } from "./servers.ts";

const TOKENS = ["ann", "ben"];
/** Each notebook gets 96 writes, so that its history of 100 holds them all. */
const [NOTEBOOKS, LANES, STEPS] = [12, 4, 24];

async function startCluster(env: Record<string, string> = {}) {
  const settings = { SANGI_REDIS_URL: (await startRedis()).url, SANGI_TOKENS: TOKENS.join(), ...env };
  const replicas = await Promise.all([1, 2, 3].map(() => serveSangi([], settings)));
  onTestFinished(() => void replicas.map((replica) => replica.stop("SIGKILL")));
  return { replicas, url: await startNginx(replicas.map(({ url }) => url)) };
}

async function rest(url: string, token: string, name: string, input: object = {}) {
  return (await postJson(`${url}/tools/${name}`, input, bearer(token))).body;
}

test("three replicas share a notebook and a rate", async () => {
  const { replicas, url } = await startCluster({ SANGI_RATE_LIMIT: "6" });
  const { notebook } = await rest(url, "ann", "open_notebook");
  await rest(url, "ann", "divide", { a: 1, b: 81, notebook });
  for (const replica of replicas) await rest(replica.url, "ann", "calculate", { expression: "ans * 3", notebook });
  expect(await rest(url, "ann", "calculate", { expression: "ans * 3", notebook })).toMatchObject({
    result: 1,
    exact: true,
  });
  expect((await rest(url, "ann", "add", { a: 1, b: 1 })).error.code).toBe("rate_limit");
  expect((await rest(url, "ben", "get_calculation_history", { notebook })).error.code).toBe("unknown_notebook");
});

test("an irrational value keeps its digits from one replica to the next", async () => {
  const { replicas, url } = await startCluster();
  const { notebook } = await rest(url, "ann", "open_notebook");
  const steps = [
    ["sqrt", { number: 2 }],
    ["memory_store", { name: "根", value: "ans" }],
    ["calculate", { expression: "根 + 1", digits: 30 }],
  ] as const;
  let answer: unknown;
  for (const [index, [name, input]] of steps.entries()) {
    answer = await rest(replicas[index].url, "ann", name, { ...input, notebook });
  }
  expect(answer).toMatchObject({ result: "2.41421356237309504880168872421" });
});

test("Host and Origin are checked through nginx", async () => {
  const { url } = await startCluster({ SANGI_ALLOWED_HOSTS: "tools.example" });
  const statusWith = async (headers: Record<string, string>) =>
    (await getWithHeaders(`${url}/tools`, { ...bearer("ann"), ...headers })).status;
  expect(await statusWith({ origin: url })).toBe(200);
  expect(await statusWith({ host: "tools.example", origin: "https://tools.example" })).toBe(200);
  expect(await statusWith({ host: "other.example" })).toBe(403);
  expect(await statusWith({ origin: "https://other.example" })).toBe(403);
});

test.each(["SIGKILL", "SIGTERM"] as const)(
  "with a replica ended by %s under load, each acknowledged write is kept once",
  async (signal) => {
    const { replicas, url } = await startCluster({ SANGI_RATE_LIMIT: "1000000" });
    const acknowledged = new Set<number>();
    let failures = 0;

    /** Every request has the id 1, and a number of its own to add. */
    async function write(token: string, notebook: string, mark: number) {
      const { body, headers } = mcpCall(mark % 2 ? "2025-06-18" : "2026-07-28", "add", { a: mark, b: 0, notebook }, 1);
      const reply = await postJson(`${url}/mcp`, body, { ...headers, ...bearer(token) });
      if (reply.status === 502) return void failures++;
      expect(reply.body).toMatchObject({ id: 1, result: { structuredContent: { result: mark } } });
      acknowledged.add(mark);
      if (acknowledged.size === 300) void replicas[0]?.stop(signal);
    }

    async function fill(index: number) {
      const token = TOKENS[index % TOKENS.length] as string;
      const { notebook } = await rest(url, token, "open_notebook");
      const marks = Array.from({ length: LANES * STEPS }, (_, step) => (index + 1) * 1000 + step);
      const queue = marks.values();
      const lane = async () => {
        for (const mark of queue) await write(token, notebook, mark);
      };
      await Promise.all(Array.from({ length: LANES }, lane));
      return { token, notebook, marks };
    }

    for (const { token, notebook, marks } of await Promise.all(
      Array.from({ length: NOTEBOOKS }, (_, index) => fill(index)),
    )) {
      const { history } = await rest(url, token, "get_calculation_history", { notebook });
      const kept = history.map(({ expression }) => Number.parseInt(expression, 10));
      expect(new Set(kept).size).toBe(kept.length);
      expect(kept).toEqual(expect.arrayContaining(marks.filter((mark) => acknowledged.has(mark))));
      expect(marks).toEqual(expect.arrayContaining(kept));
    }
    // Only calls that were with the killed replica may fail, and a graceful stop fails none.
    expect(failures).toBeLessThanOrEqual(signal === "SIGKILL" ? NOTEBOOKS * LANES : 0);
    for (const replica of replicas) expect(replica.log()).toContain('"tool":"add"');
    expect(await replicas[0]?.stop(signal)).toBe(signal === "SIGKILL" ? null : 0);
  },
);

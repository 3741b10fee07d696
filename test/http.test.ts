import { expect, onTestFinished, test, vi } from "vitest";
import { runSangi } from "./support/built.ts";
import { bearer, postJson, serveSangi } from "./support/http.ts";
import { scratchFolder } from "./support/scratch.ts";

const RUNAWAY = "sum(sin(k), k, 1, 10^6)";

async function serve(...args: Parameters<typeof serveSangi>) {
  const sangi = await serveSangi(...args);
  onTestFinished(() => void sangi.stop("SIGKILL"));
  const call = (token: string, name: string, input: object = {}) =>
    postJson(`${sangi.url}/tools/${name}`, input, bearer(token));
  return { sangi, call };
}

test("it listens on loopback, and refuses any other address without a token", async () => {
  expect((await serve()).sangi.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const refused = await runSangi(["serve", "--http", "--host", "0.0.0.0", "--port", "0"], { cwd: scratchFolder() });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("needs SANGI_TOKENS") });
});

test("a port that is taken is explained", async () => {
  const { port } = new URL((await serve()).sangi.url);
  const second = await runSangi(["serve", "--http", "--port", port], { cwd: scratchFolder() });
  expect(second).toMatchObject({ code: 2, stderr: `sangi: Port ${port} is in use. Choose another with --port.\n` });
});

test("tokens may come from .env, and are not logged even at the debug level", async () => {
  const folder = scratchFolder({
    ".env": '\ufeffSANGI_TOKENS="from-the-file"\r\n  \r\nSANGI_LOG=debug\r\nSANGI_REDIS_URL=\r\n',
  });
  const { sangi, call } = await serve([], {}, folder);
  expect((await call("from-elsewhere", "add", { a: 1, b: 2 })).status).toBe(401);
  expect((await call("from-the-file", "add", { a: 1, b: 2 })).body.result).toBe(3);
  expect(await sangi.stop()).toBe(0);
  expect(sangi.log()).toContain('"level":"debug"');
  expect(sangi.log()).not.toContain("from-");
});

test("a .env that would lose a variable is refused", async () => {
  const cwd = scratchFolder({ ".env": "set SANGI_TOKENS=ann\n" });
  expect(await runSangi(["serve", "--http", "--port", "0"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("NAME=value"),
  });
});

test("history and memory need a notebook, which keeps whole values", async () => {
  const { call } = await serve([], { SANGI_TOKENS: "ann" });
  expect((await call("ann", "get_calculation_history")).body.error.message).toContain("open_notebook");
  const { notebook } = (await call("ann", "open_notebook")).body;
  await call("ann", "memory_store", { name: "third", value: "1/3", notebook });
  await call("ann", "calculate", { expression: "third * 6", notebook });
  await call("ann", "calculate?preview=true", { expression: "ans + 100", notebook });
  expect((await call("ann", "calculate", { expression: "ans + 1", notebook })).body).toMatchObject({
    result: 3,
    exact: true,
  });
  for (const input of [{ expression: "ans" }, { expression: "third" }, { expression: "ans", notebok: notebook }]) {
    expect((await call("ann", "calculate", input)).body.error.message).toContain("open_notebook");
  }
});

test("one caller's runaway expressions leave room for another's quick and slow calls", async () => {
  const { sangi, call } = await serve([], { SANGI_TOKENS: "ann,ben" });
  const statuses: number[] = [];
  for (let count = 0; count < 80; count++) {
    call("ann", "calculate", { expression: RUNAWAY }).then(({ status }) => statuses.push(status), vi.fn());
  }
  // Ann's queue is full once one of her calls is turned away.
  await vi.waitUntil(() => statuses.includes(503), 20_000);
  expect((await call("ben", "add", { a: 1, b: 2 })).body.result).toBe(3);
  // Tables are always read in a worker.
  expect((await call("ben", "analyze_table", { csv: "n\n1\n2", expression: "sum(n)" })).body.result).toBe(3);
  expect(sangi.log()).not.toContain('"level":"error"');
});

test("SIGTERM lets a call in flight finish", async () => {
  const folder = scratchFolder({
    "slow.js": `import { defineTool } from "sangi-mcp";
      export default defineTool({ name: "slow", description: "Waits.", run() {
        console.log("began");
        return new Promise((resolve) => setTimeout(resolve, 700, "done"));
      } });`,
  });
  const { sangi, call } = await serve(["--tools", "slow.js"], {}, folder);
  const inFlight = call("", "slow");
  await vi.waitUntil(() => sangi.log().includes("began"), 20_000);
  expect(await sangi.stop("SIGTERM")).toBe(0);
  expect((await inFlight).body).toEqual({ result: "done" });
});

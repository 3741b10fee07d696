import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { serveSangi } from "../support/http.ts";
import { serveInProcess } from "../support/http-in-process.ts";
import { scratchFolder } from "../support/scratch.ts";
import { condaProgram, packageProgram } from "./programs.ts";

/** What may fail, as `scenario/check`, by the reason. docs/http.md lists the same. */
const NOT_OFFERED = {
  "prompts, completion, logging and subscriptions are not declared":
    /^(prompts-|completion-|logging-|tools-call-with-logging|resources-(un)?subscribe)|-prompts-list-/,
  "sangi never asks the client for anything":
    /^(elicitation-|input-required-|tools-call-(sampling|elicitation))|(undeclared|missing)-capability|no-independent-requests/,
  "a call ends within 5 s, and reports no progress": /^tools-call-with-progress/,
  "a schema with $ref or x-mcp-header is refused at start": /^(json-schema-2020-12|http-custom-header-)/,
};
/** These ask for resources by fixed names, which neither `--tools` nor `--docs` can supply. */
const NAMED_RESOURCES = /^resources-(read|templates)/;

interface Check {
  readonly name: string;
  readonly status: string;
}

async function runSuite(url: string, ...flags: string[]): Promise<Check[]> {
  const folder = scratchFolder();
  const args = [packageProgram("conformance"), "server", "--url", `${url}/mcp`, "--output-dir", folder, ...flags];
  await new Promise((resolve) => execFile(condaProgram("node-lts", "node"), args, { maxBuffer: 2 ** 26 }, resolve));
  return readdirSync(folder).flatMap((run) => {
    const scenario = run.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, "");
    const checks = JSON.parse(readFileSync(join(folder, run, "checks.json"), "utf8"));
    return checks.map(({ id, status }) => ({ name: `${scenario}/${id}`, status }));
  });
}

const having = (checks: Check[], wanted: string): string[] =>
  checks.filter(({ status }) => status === wanted).map(({ name }) => name);

test.each(["2025-06-18", "2025-11-25", "2026-07-28"])(
  "every scenario of %s for what sangi offers passes",
  async (revision) => {
    const tools = fileURLToPath(new URL("conformance-tools.ts", import.meta.url));
    const docs = scratchFolder({ "returns.md": "# Returns\n\nWithin seven days." });
    const sangi = await serveSangi(["--tools", tools, "--docs", docs], { XDG_CACHE_HOME: scratchFolder() });
    onTestFinished(async () => void (await sangi.stop()));

    const checks = await runSuite(sangi.url, "--suite", "all", "--spec-version", revision);
    const excuses = [...Object.values(NOT_OFFERED), NAMED_RESOURCES];
    expect(having(checks, "FAILURE").filter((name) => !excuses.some((excuse) => excuse.test(name)))).toEqual([]);
    expect(having(checks, "SUCCESS")).toEqual(
      expect.arrayContaining(["tools-call-mixed-content/tools-call-mixed-content", "resources-list/resources-list"]),
    );
  },
);

test.each(["2025-11-25", "2026-07-28"])(
  "text resources are read on %s, given a toolset that has those names",
  async (revision) => {
    const read = async (uri: string) => ({ uri, mimeType: "text/plain", text: `The text of ${uri}` });
    const server = await serveInProcess({ tools: [], open: () => ({ resources: { list: async () => [], read } }) });
    for (const scenario of ["resources-read-text", "resources-templates-read"]) {
      const checks = await runSuite(server.url, "--scenario", scenario, "--spec-version", revision);
      expect(having(checks, "FAILURE")).toEqual([]);
      expect(having(checks, "SUCCESS")).toContain(`${scenario}/${scenario}`);
    }
  },
);

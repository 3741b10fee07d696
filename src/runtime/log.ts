import type { Log, LogLevel } from "../tool/context.ts";

const RANK = { debug: 0, info: 1, error: 2, off: 3 };
const FLUSH_MS = 25;
/** Lines are dropped past this backlog: a client that never reads stderr must not cost us memory. */
const BACKLOG_LIMIT = 1 << 20;

/** One JSON object a line on stderr. Lines are written in batches, because a write costs more than a quick call. */
export function createLog(threshold: LogLevel | "off"): Log {
  let lines = "";
  let opened = false;

  function flush(): void {
    if (lines === "") return;
    // A closed stderr is no reason to stop serving.
    if (!opened) process.stderr.on("error", () => {});
    opened = true;
    if (process.stderr.writableLength < BACKLOG_LIMIT) process.stderr.write(lines);
    lines = "";
  }

  if (threshold !== "off") process.once("exit", flush);
  return (level, event, fields) => {
    if (RANK[level] < RANK[threshold]) return;
    if (lines === "") setTimeout(flush, FLUSH_MS).unref();
    lines += `${JSON.stringify({ time: Date.now(), level, event, ...fields })}\n`;
  };
}

import { readFileSync } from "node:fs";
import type { Message } from "./line-client.ts";

export function readJsonLines(file: URL): Message[] {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

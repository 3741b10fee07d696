// The chat bridge from end to end, offline. The model is SCRIPTED: no language model is involved. The tools are real.
//
//     npm run build && npx tsx examples/scripted-chat.ts

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

interface Message {
  readonly role: string;
  readonly content: string;
}

const QUESTION = "What is the monthly payment on 250,000 at 3% over 30 years, and how much of the total is interest?";

/** One reply for each round. Each is given the results so far. */
const SCRIPT: ((results: unknown[]) => string)[] = [
  // The second line is a result that the model makes up. The bridge cuts it, and runs the call.
  () => 'calculate(expression="round(-pmt(0.03/12, 360, 250000), 2)")\nResult from calculate: {"result": 1000}',
  () =>
    'Now the interest.\n<tool_call>{"name": "calculate", "arguments": {"expression": "ans * 360 - 250000"}}</tool_call>',
  ([payment, interest]) => `You pay ${payment} a month, and ${interest} in interest over the 30 years.`,
];

function show(title: string, text: string): void {
  console.log(`\n── ${title} ──\n${text}`);
}

function scriptedReply(messages: readonly Message[]): string {
  const answers = messages.filter(({ content }) => content.startsWith("Result from"));
  const results = answers.map(({ content }) => JSON.parse(content.slice(content.indexOf("{"))).result);
  if (answers.length === 0) show("sangi's system message, in part", `${messages[0]?.content.slice(0, 400)}…`);
  show("sangi to the model", messages.at(-1)?.content ?? "");
  const reply = SCRIPT[answers.length]?.(results) ?? "";
  show("the scripted model", reply);
  return reply;
}

const model = createServer(async (request, response) => {
  const { messages } = (await json(request)) as { messages: Message[] };
  const message = { role: "assistant", content: scriptedReply(messages) };
  response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
});
await once(model.listen(0, "127.0.0.1"), "listening");

const command = fileURLToPath(new URL("../dist/sangi.cjs", import.meta.url));
const sangi = spawn(process.execPath, [command, "serve", "--http", "--port", "0", "--toolsets", "calculator"], {
  // Away from the project's .env, which may hold a real key.
  cwd: fileURLToPath(new URL(".", import.meta.url)),
  env: { LLM_BASE_URL: `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`, SANGI_LOG: "error" },
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const [greeting] = await once(sangi.stdout, "data");
  const response = await fetch(`${/http:\S+/.exec(String(greeting))?.[0]}/chat`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ messages: [{ role: "user", content: QUESTION }] }),
  });
  const { message } = (await response.json()) as { message: Message };
  show("what POST /chat returns as message.content", message.content);
} finally {
  sangi.kill();
  model.close();
}

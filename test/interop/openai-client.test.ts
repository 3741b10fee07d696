import OpenAI from "openai";
import { afterAll, expect, test } from "vitest";
import { serveSangi } from "../support/http.ts";
import { answers, saying, startScriptedLlm, streams, USAGE } from "../support/scripted-llm.ts";

const llm = await startScriptedLlm();
const sangi = await serveSangi([], { LLM_BASE_URL: llm.baseUrl, SANGI_TOKENS: "team-token" });
afterAll(() => Promise.all([sangi.stop(), llm.close()]));

const client = new OpenAI({ baseURL: `${sangi.url}/v1`, apiKey: "team-token" });
const request = { model: "small", messages: [{ role: "user" as const, content: "2^64?" }] };
const CALL = "power(base=2, exponent=64)";
const TURN = /^One moment\.\n\npower\(.*\)\n\nResult from power:\n\{"result":"18446744073709551616".*\n\nそれです。$/;
const TWO_ROUNDS = USAGE.total_tokens * 2;

test("a completion holds the whole turn, and its message carries ans into the next", async () => {
  llm.play(`One moment.\n${CALL}`, "それです。");
  const { choices, model, usage } = await client.chat.completions.create(request);
  expect(choices).toMatchObject([{ message: { content: expect.stringMatching(TURN) }, finish_reason: "stop" }]);
  expect([model, llm.requests[0]?.body.model, usage?.total_tokens]).toEqual(["small", "small", TWO_ROUNDS]);

  llm.play('calculate(expression="ans / 2^63")', "2");
  const messages = [...request.messages, ...choices.map(({ message }) => message), ...request.messages];
  const next = await client.chat.completions.create({ ...request, messages });
  expect(next.choices[0]?.message.content).toContain('{"result":2,');
});

test("a stream adds up to the same turn", async () => {
  llm.play(streams([{ reasoning_content: "Big." }, saying(`One moment.\n${CALL}`)]), "それです。");
  const stream = client.chat.completions.stream({ ...request, stream_options: { include_usage: true } });
  expect(await stream.finalChatCompletion()).toMatchObject({
    choices: [{ message: { role: "assistant", content: expect.stringMatching(TURN) }, finish_reason: "stop" }],
    usage: { total_tokens: TWO_ROUNDS },
  });
});

test("a fault is thrown, and the client does not run the turn's calls again", async () => {
  llm.play(CALL, answers(401, ""));
  await expect(client.chat.completions.create(request)).rejects.toMatchObject({
    status: 502,
    code: "llm_unauthorized",
  });
  expect(llm.requests).toHaveLength(2);
  llm.play(CALL, answers(401, ""));
  await expect(client.chat.completions.stream(request).finalChatCompletion()).rejects.toThrow(/LLM_API_KEY/);
});

test("with no LLM_MODEL, the models are those of the server behind", async () => {
  llm.play(answers(200, { data: [{ id: "small" }, { id: "large" }] }));
  expect((await client.models.list()).data.map(({ id }) => id)).toEqual(["small", "large"]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Finding } from "./findings.ts";
import { parseToolCalls } from "./parse.ts";
import { Scanner } from "./scanner.ts";

const TOOLS = [
  { name: "get_weather", inputSchema: { properties: { location: { type: "string" }, days: { type: "integer" } } } },
  { name: "calculate", inputSchema: { properties: { expression: { type: "string" } } } },
  { name: "save_note", inputSchema: { properties: { text: { type: "string" } } } },
  { name: "sqrt" },
  { name: "clear_history" },
  { name: "maps.find-route" },
];
const SEEDED = { seed: 9, numRuns: 1500 };

const OTARU = { name: "get_weather", arguments: { location: "Otaru", days: 3 } };
const PYTHON = 'get_weather(location="Otaru", days=3)';
const ARGUMENTS = '{"location": "Otaru", "days": 3}';
const OBJECT = `{"name": "get_weather", "arguments": ${ARGUMENTS}}`;
const fenced = (language: string, code: string) => `\`\`\`${language}\n${code}\n\`\`\``;

const FORMATS = {
  "pythonic, bare": PYTHON,
  "pythonic list": `[${PYTHON}]`,
  "pythonic, over several lines": "[\n  get_weather(\n    location = 'Otaru',  # Hokkaido\n    days = 3,\n  ),\n]",
  "pythonic, fenced": fenced("python", `    ${PYTHON};`),
  "pythonic, fenced on one line": `\`\`\`${PYTHON}\`\`\``,
  "pythonic, in a fence with blanks": fenced(" python ", PYTHON),
  "pythonic, as a Japanese sentence": `${PYTHON}。`,
  "pythonic, escaped for Markdown": `[get\\_weather(location="Otaru", days=3)]`,
  "pythonic, as a string": `['${PYTHON}']`,
  "pythonic, as a JSON string": JSON.stringify([PYTHON], null, 2),
  "one object as the argument": 'get_weather({location: "Otaru", days: 3})',
  LFM2: `<|tool_call_start|>[${PYTHON}]<|tool_call_end|>`,
  "Olmo 3": `<function_calls>${PYTHON}\n</function_calls>`,
  Hermes: `<tool_call>\n${OBJECT}\n</tool_call>`,
  "Hermes, a Python dict left open":
    "<tool_call>{'arguments': {'location': 'Otaru', 'days': 3}, 'name': 'get_weather'}",
  "Qwen3-Coder":
    "<tool_call>\n<function=get_weather>\n<parameter=location>\nOtaru\n</parameter>\n<parameter=days>\n3\n</parameter>\n</function>\n</tool_call>",
  "Llama 3": `<|python_tag|>{"name": "get_weather", "parameters": ${ARGUMENTS}}<|eom_id|>`,
  "Llama 3, built-in": '<|python_tag|>get_weather.call(location="Otaru", days=3)',
  "Llama 3, function tag": `<function=get_weather>${ARGUMENTS}</function>`,
  "Mistral, array": `[TOOL_CALLS][${OBJECT}]`,
  "Mistral, ARGS": `[TOOL_CALLS]get_weather[ARGS]${ARGUMENTS}`,
  "Mistral, CALL_ID": `[TOOL_CALLS]get_weather[CALL_ID]x7y8z9a0b[ARGS]${ARGUMENTS}`,
  "Mistral, tokens stripped": `get_weather${ARGUMENTS}`,
  "DeepSeek V3": `<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get_weather\n${fenced("json", ARGUMENTS)}<｜tool▁call▁end｜><｜tool▁calls▁end｜>`,
  "DeepSeek V3, tokens stripped": `functionget_weather\n${fenced("json", ARGUMENTS)}`,
  "DeepSeek V3.1": `<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get_weather<｜tool▁sep｜>${ARGUMENTS}<｜tool▁call▁end｜><｜tool▁calls▁end｜>`,
  "DeepSeek V3.2":
    '<｜DSML｜function_calls>\n<｜DSML｜invoke name="get_weather">\n<｜DSML｜parameter name="location" string="true">Otaru</｜DSML｜parameter>\n<｜DSML｜parameter name="days" string="false">3</｜DSML｜parameter>\n</｜DSML｜invoke>\n</｜DSML｜function_calls>',
  "Gemini tool_code": fenced("tool_code", `print(default_api.${PYTHON})`),
  FunctionGemma: "<start_function_call>call:get_weather{location:<escape>Otaru<escape>,days:3}<end_function_call>",
  "Gemma 4": '<|tool_call>call:get_weather{location:<|"|>Otaru<|"|>,days:3}<tool_call|>',
  harmony: `<|channel|>analysis<|message|>Snow?<|end|><|start|>assistant<|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>${ARGUMENTS}<|call|>`,
  "harmony, recipient first": `<|start|>assistant to=functions.get_weather<|channel|>analysis<|message|>${ARGUMENTS}<|call|>`,
  ReAct: `Action: get_weather\nAction Input: ${ARGUMENTS}`,
  "ReAct, in bold": `**Action:** get_weather\n**Action Input:** ${ARGUMENTS}`,
  "Kimi K2": `<|tool_calls_section_begin|><|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>${ARGUMENTS}<|tool_call_end|><|tool_calls_section_end|>`,
  MiniMax:
    '<minimax:tool_call><invoke name="get_weather"><parameter name="location">Otaru</parameter><parameter name="days">3</parameter></invoke></minimax:tool_call>',
  Nemotron: `<TOOLCALL>[${OBJECT}]</TOOLCALL>`,
  "Phi-4": `functools[${OBJECT}]`,
  "JSON, fenced on one line": `\`\`\`json${OBJECT}\`\`\``,
  "JSON with a comment": '{"name": "get_weather", "arguments": {"location": "Otaru", // Hokkaido\n"days": 3}}',
  "JSON, fenced array": fenced("json", `[${OBJECT}]`),
  "JSON, function and args": `{"function": "get_weather", "args": ${ARGUMENTS}}`,
  xLAM: `{"tool_calls": [${OBJECT}]}`,
  "OpenAI's wire": JSON.stringify({ type: "function", function: { name: "get_weather", arguments: ARGUMENTS } }),
  Granite: `<function_call> ${OBJECT} `,
  "GLM-4": `get_weather\n${ARGUMENTS}`,
  "GLM 4.5":
    "<tool_call>get_weather\n<arg_key>location</arg_key>\n<arg_value>Otaru</arg_value><arg_key>days</arg_key><arg_value>3</arg_value></tool_call>",
};

const PROSE = {
  "inline code": `You could type \`${PYTHON}\` to see it.`,
  "inline code on its own line": `\`${PYTHON}\``,
  "markup in inline code": `Qwen writes \`\`<tool_call>${OBJECT}</tool_call>\`\` for that.`,
  "a call in mid-sentence": `I did not run ${PYTHON} for you.`,
  "a sentence that starts with a call": `${PYTHON} would give three days.`,
  "a clause after a call": `${PYTHON}, which I have not run, gives three days.\nclear_history()、それは戻せません。`,
  "a field of a call": `${PYTHON}.temperature`,
  "bullets that name tools": "- clear_history()\n1. clear_history()",
  "a result's tags in a fence": fenced("xml", "<tool_response>\n4 degrees\n</tool_response>"),
  "a list of tools": "clear_history(): empties the history\nclear_history() - no undo",
  "an answer that starts with a tool's name": "sqrt(2) ≈ 1.414\nsqrt(144) = 12\ncalculated by hand",
  "a signature": "get_weather(location: str, days: int)",
  "the user's own code": fenced("python", "import math\nsqrt(16)\nprint(total, end='')\n[f(x=1)]\n<think>"),
  "JSON that has a name": 'Its manifest:\n{"name": "calculate", "private": true}',
  "a tool's definition": '{"name": "sqrt", "description": "Root", "parameters": {"type": "object"}}',
  "a tool's schema": '{"name": "sqrt", "parameters": {"type": "object", "properties": {}}}',
  "a link, a list and a tag": "[calculate](https://example.org)\n[1, 2]\n[]\nThe <tool_call> tag opens a call.",
  "words that only a call would make suspect": "Observation: it is cold.\nResult from the survey: 40%",
  Japanese: "小樽は雪です。[注] 最高気温は−2℃。\n{おわり}",
};

function scan(chunks: string[]): Finding[] {
  const scanner = new Scanner(TOOLS);
  const merged: Finding[] = [];
  for (const finding of [...chunks.flatMap((chunk) => scanner.push(chunk)), ...scanner.end()]) {
    const last = merged.at(-1);
    if ("text" in finding && last?.type === finding.type)
      merged.splice(-1, 1, { ...finding, text: last.text + finding.text });
    else merged.push(finding);
  }
  return merged;
}

const shown = (...chunks: string[]) =>
  scan(chunks)
    .map((finding) => (finding.type === "text" ? finding.text : ""))
    .join("");
const written = (text: string) => scan([text]).flatMap((finding) => (finding.type === "call" ? [finding.call] : []));
const argumentsOf = (text: string) => parseToolCalls(text, TOOLS)[0]?.arguments;

describe.each(Object.entries(FORMATS))("%s", (_name, text) => {
  test("is read, and none of its markup is shown", () => {
    expect(parseToolCalls(text, TOOLS)).toEqual([OTARU]);
    expect(shown(`Let me look.\n\n${text}`)).toBe("Let me look.");
  });

  test("is read twice when written twice, with or without prose between", () => {
    expect(parseToolCalls(`${text}\n${text}`, TOOLS)).toEqual([OTARU, OTARU]);
    expect(parseToolCalls(`First:\r\n${text}\r\n\r\nAnd again.\r\n${text}\r\nDone.`, TOOLS)).toEqual([OTARU, OTARU]);
  });

  test("is never completed by guessing", () => {
    for (let length = 0; length < text.length; length++) {
      expect([[], [OTARU]]).toContainEqual(parseToolCalls(text.slice(0, length), TOOLS));
    }
  });
});

test.each(Object.entries(PROSE))("%s passes through unchanged", (_name, text) => {
  expect(scan([text])).toEqual([{ type: "text", text }]);
});

describe("faults that other parsers have had", () => {
  test("a bracket in a string does not end the call", () => {
    const expression = "sum([hypot(3, 4)]) / (5 - 3)";
    expect(argumentsOf(`[calculate(expression="${expression}")]`)).toEqual({ expression });
  });

  test("a comma in single quotes does not split the argument", () => {
    expect(argumentsOf(`save_note(text='nori, soy, Aki\\'s "hot" oil')`)).toEqual({
      text: `nori, soy, Aki's "hot" oil`,
    });
  });

  test.each([
    ["<think>\n", "\n</think>"],
    ["[THINK]\n", "\n[/THINK]"],
    ["", "\n</think>"],
    ["", "\n[/THINK]"],
    ["", '\nResult from get_weather:\n{"temperature": 1}\n</think>'],
  ])("a call between %j and %j is reasoning", (open, close) => {
    expect(parseToolCalls(`${open}get_weather(location="Otsu")${close}\n${PYTHON}`, TOOLS)).toEqual([OTARU]);
  });

  test("reasoning that never ends holds no call, and a tag in a string is data", () => {
    expect(parseToolCalls(`<think>\n${PYTHON}`, TOOLS)).toEqual([]);
    expect(argumentsOf('save_note(text="</think> and <think>")')).toEqual({ text: "</think> and <think>" });
  });

  test("a tag that is split between chunks does not leak", () => {
    const chunks = [
      "Just a second.\n<to",
      'ol_call>{"name":"save_note","arguments":{"text":"小',
      '樽"}}</tool',
      "_call>",
    ];
    expect(scan(chunks)).toEqual([
      { type: "text", text: "Just a second." },
      { type: "call", call: { name: "save_note", arguments: { text: "小樽" } } },
    ]);
  });

  test.each([
    "\nObservation: 4 degrees\nFinal Answer: mild",
    '\n\nResult from get_weather:\n{"temperature": 4}',
    '\n<tool_response>{"temperature": 4}</tool_response>',
    ' Result from get_weather: {"temperature": 4}',
    "\n**Output:** 4 degrees",
    "\n結果：4度",
    '\n{"temperature": 4}',
    `\n${fenced("json", '{"temperature": 4}')}`,
  ])("the invented result %j is cut, with all that rests on it", (invention) => {
    const text = `${PYTHON}${invention}\n\ncalculate(expression="4 + 1")`;
    expect(parseToolCalls(text, TOOLS)).toEqual([OTARU]);
    expect(shown(text)).toBe("");
  });

  test("a result is an invention even with no call before it", () => {
    expect(scan(['Easy.\nResult from calculate:\n{"result": 5}'])).toEqual([
      { type: "text", text: "Easy." },
      { type: "invention" },
    ]);
  });

  test.each([
    [`${PYTHON}\n### Result from get_weather:\n4\nclear_history()`, [OTARU]],
    [`<tool_response>\n${PYTHON}\n</tool_response>`, []],
  ])("no call in or after a result is run: %j", (text, calls) => {
    expect(parseToolCalls(text, TOOLS)).toEqual(calls);
  });

  test("an explanation is not run, and neither is ordinary JSON", () => {
    expect(parseToolCalls(`${PROSE["inline code"]}\n${PROSE["JSON that has a name"]}`, TOOLS)).toEqual([]);
  });

  test.each([
    '<tool_call>{"name": "save_note", "arguments": {"text": "put </tool_call> and </parameter> last"}}</tool_call>',
    "<function=save_note><parameter=text>put </tool_call> and </parameter> last</parameter></function>",
  ])("a closing tag in an argument is data: %s", (text) => {
    expect(argumentsOf(text)).toEqual({ text: "put </tool_call> and </parameter> last" });
  });
});

test.each([
  ["True", true],
  ["None", null],
  ["(1, -2.50, .5, 1e-3, 1_000)", [1, -2.5, 0.5, 0.001, 1000]],
  ["{'a': [false], \"b\": {},}", { a: [false], b: {} }],
  [String.raw`"\u00e9\x41\U0001F600\n\\"`, "éA😀\n\\"],
  [String.raw`"\sqrt{2} \u12"`, String.raw`\sqrt{2} \u12`],
  [String.raw`r"\frac{1}{2}"`, String.raw`\frac{1}{2}`],
  ['"""a "b"\nc"""', 'a "b"\nc'],
  ['""', ""],
  // A double would change these.
  ["12345678901234567890", "12345678901234567890"],
  ["0.12345678901234567891", "0.12345678901234567891"],
  ["1e999", "1e999"],
  ["1e-999", "1e-999"],
])("the value %s", (literal, value) => {
  expect(argumentsOf(`sqrt(x=${literal})`)).toEqual({ x: value });
});

test("the schema gives tagged values their types", () => {
  const text = "<function=get_weather><parameter=location>1600</parameter><parameter=days>3</parameter></function>";
  expect(argumentsOf(text)).toEqual({ location: "1600", days: 3 });
});

test("names may hold dots and hyphens, calls may share a line, and a bracket may follow a colon", () => {
  expect(parseToolCalls("Here: [maps.find-route(to='Otaru'), clear_history()]; clear_history()", TOOLS)).toEqual([
    { name: "maps.find-route", arguments: { to: "Otaru" } },
    { name: "clear_history", arguments: {} },
    { name: "clear_history", arguments: {} },
  ]);
});

test("__proto__ is a key like any other", () => {
  expect(Object.keys(argumentsOf("sqrt(__proto__={'x': 1})") ?? {})).toEqual(["__proto__"]);
});

test.each([
  ["get_weather(location=Otaru)", /Otaru is not a value/],
  ["sqrt(x=1/6)", /"\/" was not expected/],
  ["sqrt(x=sqrt(x=4))", /sqrt is not a value/],
  ["sqrt(144)", /Name each argument/],
  ['calculate("1 + 1")', /Name each argument/],
  ["sqrt(x=1, x=2)", /given twice/],
  ['get_weather(location="Ota', /stops before its end/],
  ['<tool_call>{"name": "sqrt", "arguments": {"x": }}</tool_call>', /not expected/],
  ['{"name": "sqrt", "arguments": "x is 2"}', /JSON object/],
  ["Action: calculate\nAction Input: 1 + 1", /JSON object/],
  [`sqrt(x=${"[".repeat(100)})`, /nested/],
])("%s is reported to the model and not returned", (text, fault) => {
  expect(written(text)).toMatchObject([{ fault: expect.stringMatching(fault) }]);
  expect(parseToolCalls(text, TOOLS)).toEqual([]);
});

test.each(["[get_wether(days=1)]", '<tool_call>{"name": "get_wether", "arguments": {"days": 1}}</tool_call>'])(
  "the unknown tool in %s is reported to the model and not returned",
  (text) => {
    expect(written(text)).toMatchObject([{ name: "get_wether", arguments: { days: 1 } }]);
    expect(parseToolCalls(text, TOOLS)).toEqual([]);
  },
);

test("text is passed on at once, unless it may become a call", () => {
  const scanner = new Scanner(TOOLS);
  expect(scanner.push("It")).toEqual([{ type: "text", text: "It" }]);
  expect(scanner.push("\nget_w")).toEqual([]);
  expect(scanner.push("et")).toEqual([{ type: "text", text: "\nget_wet" }]);
});

describe("properties", () => {
  const samples = [...Object.values(FORMATS), ...Object.values(PROSE)];
  const tokens = [...new Set(samples.flatMap((text) => text.match(/<[^<>]*>|\[[A-Z_]+\]|`+|\w+|./gs) ?? []))];
  const fragment = fc.oneof(
    fc.constantFrom(...samples),
    fc
      .tuple(fc.constantFrom(...samples), fc.nat(90), fc.nat(90))
      .map(([text, from, to]) => text.slice(from, from + to)),
    fc.constantFrom(...tokens),
    fc.constantFrom("\nResult from it", "\nTool result:", "\nget_weather is", "a `b` < c [d] {e}: ", "[/THINK]"),
    fc.constantFrom("\n", " ", "\\", "<think>", "</think>", "\nResult from sqrt:", "😀"),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const garbled = fc.array(fragment, { maxLength: 12, size: "max" }).map((parts) => parts.join(""));

  test("any text is read without a crash, and in any chunks gives what it gives whole", () => {
    fc.assert(
      fc.property(garbled, fc.array(fc.nat(12)), (text, sizes) => {
        const whole = new Scanner(TOOLS).end(text);
        let at = 0;
        const chunks = sizes.map((size) => {
          at += size;
          return text.slice(at - size, at);
        });
        expect(scan([...chunks, text.slice(at)])).toEqual(whole);
        expect(scan(text.split(""))).toEqual(whole);
      }),
      SEEDED,
    );
  });

  test("any JSON value comes back as it was written", () => {
    const text = fc.string({ unit: fc.constantFrom(..."\"'\\_\n`<>[]{}(),#é ") });
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null), fc.double({ min: 1e-9, max: 1e9, noNaN: true })),
        fc.array(tie("value")),
        fc.dictionary(text, tie("value"), { noNullPrototype: true }),
      ),
    }));
    fc.assert(
      fc.property(value, (x) => {
        expect(argumentsOf(`sqrt(x=${JSON.stringify(x)})`)).toEqual({ x });
        expect(argumentsOf(JSON.stringify({ name: "sqrt", arguments: { x } }, null, 1))).toEqual({ x });
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });

  test.each(["[", "a\nb c", "{\n", '{"a":', "`", "sqrt(", "<tool_call>", "sqrt\n", '{"'])(
    "a flood of %j ends",
    (unit) => {
      expect(parseToolCalls(unit.repeat(20_000), TOOLS)).toEqual([]);
    },
  );
});

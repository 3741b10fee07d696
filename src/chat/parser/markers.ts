import { Lexicon, type MeaningIn } from "./lexicon.ts";

/** What opens reasoning, and what closes it. */
export const REASONING: Readonly<Record<string, string>> = {
  "<think>": "</think>",
  "<thinking>": "</thinking>",
  "<thought>": "</thought>",
  "<reasoning>": "</reasoning>",
  "<scratch_pad>": "</scratch_pad>",
  "[THINK]": "[/THINK]",
  "<seed:think>": "</seed:think>",
  "<|channel>thought": "<channel|>",
};

/** How models head a result that they make up. */
const RESULT_HEADINGS = [
  "Observation",
  "Final Answer",
  "Result",
  "Output",
  "Response",
  "Tool result",
  "結果",
  "実行結果",
];

/** A heading as models write it: plain, in bold, or with a Japanese colon. */
function headed(heading: string): string[] {
  return [`${heading}:`, `${heading}：`, `**${heading}:**`, `**${heading}**:`];
}

const MARKUP = {
  /** Announces a call, so what follows is one even if it is broken or names no tool of ours. */
  mark: [
    "<tool_call>",
    "<tool_calls>",
    "<TOOLCALL>",
    "<minimax:tool_call>",
    "<seed:tool_call>",
    "<function_call>",
    "<function_calls>",
    "<function=",
    '<invoke name="',
    "[TOOL_CALLS]",
    "<|python_tag|>",
    "<|tool_call_start|>",
    "<|tool_calls_section_begin|>",
    "<|tool_call_begin|>",
    "<|START_ACTION|>",
    "<|tool_call|>",
    "<|tool_call>",
    "<start_function_call>",
    "<｜tool▁calls▁begin｜>",
    "<｜tool▁call▁begin｜>",
    "<｜DSML｜function_calls>",
    '<｜DSML｜invoke name="',
  ],
  /** A special token that leaked into the text. */
  noise: ["<|end|>", "<|call|>", "<|return|>", "<|eot_id|>", "<|eom_id|>", "<|im_end|>"],
  reasoning: Object.keys(REASONING),
  /** With no opening tag, the chat template supplied it. */
  reasoningEnd: ["</think>", "[/THINK]"],
  harmony: ["<|start|>", "<|channel|>"],
  fence: ["```"],
};

const RESULT_TAGS = [
  "<tool_response>",
  "<tool_result>",
  "<function_results>",
  "<|tool_response>",
  "<start_function_response>",
  "[TOOL_RESULTS]",
  "<｜tool▁outputs▁begin｜>",
];

/** These count anywhere outside inline code. */
export const IN_PROSE = Lexicon.of({ ...MARKUP, result: [...RESULT_TAGS, "Result from "] });

/** These count where a call may start: on a new line, after markup, and after another call. */
export const AT_OPENING = Lexicon.of({
  ...MARKUP,
  /** After a call, what begins the result that the model goes on to make up. */
  result: [...RESULT_HEADINGS.flatMap(headed), "<result>", "```tool_output", "```output"],
  /** A result even with no call before it, unless it is quoted in a fence. */
  resultTag: RESULT_TAGS,
  /** Our own label. No model may write it, with or without a call. */
  resultLabel: ["Result from ", "**Result from "],
  list: ["["],
  /** Shown unless a call follows. */
  prefix: [
    ...headed("Action"),
    "Call:",
    "call:",
    "print(",
    "default_api.",
    "functions.",
    "function<｜tool▁sep｜>",
    "<!--",
    "functools",
  ],
  /** Shown unless it follows a call. */
  suffix: [
    "]",
    ")",
    ",",
    ";",
    "-->",
    "</tool_call>",
    "</tool_calls>",
    "</TOOLCALL>",
    "</minimax:tool_call>",
    "</seed:tool_call>",
    "</function_call>",
    "</function_calls>",
    "</function>",
    "<|tool_call_end|>",
    "<|tool_calls_section_end|>",
    "<|END_ACTION|>",
    "<tool_call|>",
    "<end_function_call>",
    "<｜tool▁call▁end｜>",
    "<｜tool▁calls▁end｜>",
    "</｜DSML｜function_calls>",
  ],
});

export type Marker = MeaningIn<typeof AT_OPENING>;

/** What may stand between a tool's name and its arguments. */
export const AFTER_NAME = Lexicon.of({
  link: ["[ARGS]", "<｜tool▁sep｜>", "<|tool_call_argument_begin|>", ...headed("Action Input")],
  // Kimi numbers its calls: `get_weather:0`.
  callId: ["[CALL_ID]", ...Array.from("0123456789", (digit) => `:${digit}`)],
  filler: [">", '">', "```json", ".call"],
});

/** What may follow a call on its line. Anything else makes the line a sentence about the call. */
export const AFTER_CALL = Lexicon.of({
  end: ["\n", "\r", ";", "]", ")", "#", "//", "<", "[", "```", "Result from ", "Observation:"],
  comma: [",", "、"],
  stop: [".", "。"],
  guess: ["=", "≈", "→", "->"],
});

export type Follower = MeaningIn<typeof AFTER_CALL>;

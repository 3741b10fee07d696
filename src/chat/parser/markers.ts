import { Lexicon } from "./lexicon.ts";

/** What opens reasoning, and what closes it. */
export const REASONING: Readonly<Record<string, string>> = {
  "<think>": "</think>",
  "<thinking>": "</thinking>",
  "<thought>": "</thought>",
  "<reasoning>": "</reasoning>",
  "<scratch_pad>": "</scratch_pad>",
  "[THINK]": "[/THINK]",
  "<|channel>thought": "<channel|>",
};

const MARKUP = {
  /** Announces a call, so what follows is one even if it is broken or names no tool of ours. */
  mark: [
    "<tool_call>",
    "<tool_calls>",
    "<function_call>",
    "<function_calls>",
    "<function=",
    '<invoke name="',
    "[TOOL_CALLS]",
    "<|python_tag|>",
    "<|tool_call_start|>",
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
  reasoningEnd: ["</think>"],
  harmony: ["<|start|>", "<|channel|>"],
  /** After a call, what begins the result that the model goes on to make up. */
  result: [
    "<tool_response>",
    "<tool_result>",
    "<function_results>",
    "<|tool_response>",
    "<start_function_response>",
    "[TOOL_RESULTS]",
    "<｜tool▁outputs▁begin｜>",
  ],
  fence: ["```"],
};

/** These count anywhere outside inline code. */
export const IN_PROSE = Lexicon.of(MARKUP);

/** These count where a call may start: on a new line, after markup, and after another call. */
export const AT_OPENING = Lexicon.of({
  ...MARKUP,
  result: [...MARKUP.result, "Observation:", "Final Answer:", "```tool_output"],
  /** Our own label. No model may write it, with or without a call. */
  resultLabel: ["Result from ", "**Result from "],
  list: ["["],
  /** Shown unless a call follows. */
  prefix: [
    "Action:",
    "Call:",
    "call:",
    "print(",
    "default_api.",
    "functions.",
    "function<｜tool▁sep｜>",
    "<!--",
    "<?xml?>",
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
    "</function_call>",
    "</function_calls>",
    "</function>",
    "<|tool_call_end|>",
    "<tool_call|>",
    "<end_function_call>",
    "<｜tool▁call▁end｜>",
    "<｜tool▁calls▁end｜>",
    "</｜DSML｜function_calls>",
  ],
});

export type Marker = typeof AT_OPENING extends Lexicon<infer Meaning> ? Meaning : never;

/** What may stand between a tool's name and its arguments. */
export const AFTER_NAME = Lexicon.of({
  link: ["[ARGS]", "<｜tool▁sep｜>", "Action Input:"],
  callId: ["[CALL_ID]"],
  filler: [">", '">', "```json", ".call"],
});

/** What may follow a call on its line. Anything else makes the line a sentence about the call. */
export const AFTER_CALL = Lexicon.of({
  end: ["\n", "\r", ",", ";", ".", "]", ")", "#", "//", "<", "[", "```", "Result from ", "Observation:"],
  guess: ["=", "≈", "→", "->"],
});

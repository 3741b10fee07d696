// The tools that the conformance suite's scenarios ask for by name.

import { defineTool, reply, ToolError } from "sangi-mcp";

const ONE_PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

const PIXEL = { mimeType: "image/png", base64: ONE_PIXEL } as const;
const SILENCE = { name: "silence.wav", mimeType: "audio/wav", base64: btoa("RIFF\x04\0\0\0WAVE") };
const NOTE = { name: "note.txt", mimeType: "text/plain", base64: btoa("A note.") };

export default [
  defineTool({ name: "test_simple_text", description: "Gives text.", run: () => "Some text." }),
  defineTool({
    name: "test_image_content",
    description: "Gives a picture.",
    run: () => reply({}, "A black pixel.", [PIXEL]),
  }),
  defineTool({
    name: "test_audio_content",
    description: "Gives sound.",
    run: () => reply({}, "Silence.", [], [SILENCE]),
  }),
  defineTool({
    name: "test_embedded_resource",
    description: "Gives a file.",
    run: () => reply({}, "A note.", [], [NOTE]),
  }),
  defineTool({
    name: "test_multiple_content_types",
    description: "Gives text, a picture and a file.",
    run: () => reply({}, "All three.", [PIXEL], [NOTE]),
  }),
  defineTool({ name: "test_logging_tool", description: "Logs.", run: (_input, { log }) => log("info", "logged") }),
  defineTool({
    name: "test_error_handling",
    description: "Fails.",
    run: () => {
      throw new ToolError("It always fails.");
    },
  }),
];

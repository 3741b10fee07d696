import { expect, test } from "vitest";
import { readCatalogue } from "../src/catalogue.ts";
import { describeArgument, exampleCommand } from "../src/cli/tools.ts";
import type { ToolDescription } from "../src/runtime/runtime.ts";

const catalogue = Object.entries(await readCatalogue());
const tools = catalogue.flatMap(([, summary]) => summary.tools);

test("names, descriptions and input schemas fit in 14,000 bytes", () => {
  const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThanOrEqual(14_000);
});

test.each(tools)(
  "$name is portable, and fully declared",
  ({ name, title, inputSchema, outputSchema, annotations, example }) => {
    expect(JSON.stringify(inputSchema)).not.toMatch(
      /"(\$schema|\$ref|anyOf|oneOf|allOf|const|exclusiveM\w+)":|"type":\[/,
    );
    expect(Object.values(inputSchema.properties ?? {}).filter(({ type }) => type === "object")).toEqual([]);
    expect(title).not.toBe(name);
    expect(outputSchema.properties).not.toEqual({});
    expect(annotations).toMatchObject({ readOnlyHint: expect.any(Boolean), openWorldHint: expect.any(Boolean) });
    expect(example).toBeDefined();
  },
);

function section(tool: ToolDescription): string {
  const { properties = {}, required = [] } = tool.inputSchema;
  const code = (text: string) => `\`${text}\``;
  return [
    `### ${tool.name}`,
    tool.description.replace(/[*_[<]/g, "\\$&"),
    Object.entries(properties)
      .map(([name, schema]) => `- ${code(name)}: ${describeArgument(schema, required.includes(name))}`)
      .join("\n"),
    `Gives ${Object.keys(tool.outputSchema.properties ?? {})
      .map(code)
      .join(", ")}.`,
    `\`\`\`sh\n${exampleCommand(tool)}\n\`\`\``,
  ]
    .filter(Boolean)
    .join("\n\n");
}

test("the tool reference is fresh", async () => {
  const page = [
    "# Tools",
    "Generated from the tools' declarations. [Using sangi](using.md) has the rules that hold for all of them.",
    ...catalogue.flatMap(([name, summary]) => [`## The ${name} toolset`, ...summary.tools.map(section)]),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../docs/tools.md");
});

import { expect, test } from "vitest";
import * as z from "zod";
import { defineTool } from "../tool/tool.ts";
import { describeTool } from "./describe.ts";

const schemaOf = (x: z.ZodType) =>
  describeTool(defineTool({ name: "t", description: "", input: { x }, run: () => 1 })).inputSchema;

test.each([
  [z.number().positive(), { type: "number", minimum: 0 }],
  [z.int(), { type: "integer" }],
  [z.literal("on"), { type: "string", enum: ["on"] }],
  [z.array(z.number().lt(1)), { type: "array", items: { type: "number", maximum: 1 } }],
])("schema %# gets its portable spelling", (x, portable) => {
  expect(schemaOf(x)).toEqual({ type: "object", properties: { x: portable }, required: ["x"] });
});

test.each([z.string().nullable(), z.union([z.string(), z.number()]), z.array(z.any()), z.tuple([z.string()])])(
  "schema %# has none, and the error names the argument",
  (x) => expect(() => schemaOf(x)).toThrow(/^t\.x/),
);

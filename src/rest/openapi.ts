import manifest from "../../package.json" with { type: "json" };
import type { ToolDescription } from "../runtime/runtime.ts";

const ERROR_SCHEMA = {
  type: "object",
  properties: {
    error: {
      type: "object",
      properties: {
        code: { type: "string", description: "Stable, for programs to branch on." },
        message: { type: "string", description: "What to change." },
      },
      required: ["code", "message"],
    },
  },
  required: ["error"],
};

const FAILURES = {
  400: "The body is not JSON, or the arguments do not fit the schema.",
  422: "The tool refused the call.",
  default: "A limit, the token, the notebook or the server is at fault. The code says which.",
};

/** OpenAPI 3.1, whose schemas are JSON Schema as the tools' own are. With no `servers`, paths are relative to it. */
export function openApiDocument(tools: readonly ToolDescription[], needsToken: boolean): object {
  return {
    openapi: "3.1.0",
    info: { title: "sangi", version: manifest.version, description: manifest.description },
    paths: Object.fromEntries(tools.map((tool) => [`/tools/${tool.name}`, { post: operation(tool) }])),
    security: needsToken ? [{ token: [] }] : [],
    components: {
      schemas: { Error: ERROR_SCHEMA },
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
    },
  };
}

function operation({ name, title, description, inputSchema, outputSchema, example }: ToolDescription): object {
  const failure = { "application/json": { schema: { $ref: "#/components/schemas/Error" } } };
  const resultPath = `#/paths/~1tools~1${name}/post/responses/200/content/application~1json/schema`;
  return {
    operationId: name,
    summary: title,
    description,
    requestBody: {
      required: Boolean(inputSchema.required?.length),
      content: { "application/json": { schema: inputSchema, example } },
    },
    responses: {
      200: {
        description: "The result.",
        content: { "application/json": { schema: rebase(outputSchema, resultPath) } },
      },
      ...Object.fromEntries(
        Object.entries(FAILURES).map(([status, meaning]) => [status, { description: meaning, content: failure }]),
      ),
    },
  };
}

/** A recursive schema refers to its own root, which is now inside a larger document. */
function rebase(schema: object, path: string): unknown {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "$ref" && typeof value === "string" ? value.replace(/^#/, path) : value,
  );
}

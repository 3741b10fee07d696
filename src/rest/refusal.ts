/** The one shape of an error over HTTP, which OpenAI's clients read too. */
export function refusal(status: number, code: string, message: string, headers?: Record<string, string>): Response {
  return Response.json({ error: { code, message } }, { status, headers });
}

/** The failures that are not the tool's verdict on the arguments. That one is 422. */
const STATUS_BY_CODE: ReadonlyMap<string, number> = new Map([
  ["invalid_arguments", 400],
  ["unknown_tool", 404],
  ["unknown_notebook", 404],
  ["cancelled", 499],
  ["internal", 500],
  ["busy", 503],
  ["store_unavailable", 503],
]);

export function refusalOf({ code, message }: { code: string; message: string }): Response {
  const status = STATUS_BY_CODE.get(code) ?? 422;
  return refusal(status, code, message, status === 503 ? { "retry-after": "2" } : undefined);
}

export function wrongMethod(allowed: string): Response {
  return refusal(405, "wrong_method", `This route takes ${allowed}.`, { allow: allowed });
}

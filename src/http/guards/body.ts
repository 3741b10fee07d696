import type { IncomingMessage } from "node:http";
import { bodyLimit } from "hono/body-limit";
import { refusal } from "../../rest/refusal.ts";
import type { Middleware } from "../exchange.ts";

const BODY_LIMIT_MB = 4;
export const BODY_LIMIT: number = BODY_LIMIT_MB * 2 ** 20;

/** Undefined for a body sent in chunks. */
export function declaredLength({ headers }: IncomingMessage): number | undefined {
  return headers["transfer-encoding"] === undefined ? Number(headers["content-length"] ?? 0) : undefined;
}

export function guardBody(): Middleware {
  const limitWhileReading = bodyLimit({ maxSize: BODY_LIMIT, onError: tooLarge });
  // Hono's limit makes a web stream of every body, which costs more than a call does. Only chunks need it.
  return async (c, next) => {
    const length = declaredLength(c.env.incoming);
    if (length === undefined) return limitWhileReading(c, next);
    return length > BODY_LIMIT ? tooLarge() : next();
  };
}

function tooLarge(): Response {
  return refusal(413, "body_too_large", `A request's body may be at most ${BODY_LIMIT_MB} MB.`);
}

import { scryptSync, timingSafeEqual } from "node:crypto";
import { refusal } from "../../rest/refusal.ts";
import type { Middleware } from "../exchange.ts";

/** A token's name in the log and the store: equal on every replica, and costly to guess the token from. */
export function callerName(token: string): string {
  return scryptSync(token, "sangi caller", 8, { cost: 4096 }).toString("hex");
}

/** Lets in the bearers of these tokens, and notes which one is calling. */
export function guardToken(tokens: readonly string[]): Middleware {
  // One more than the longest, so that a token with something after it is not cut down to a match.
  const width = Math.max(...tokens.map((token) => token.length)) + 1;
  const padded = (token: string): Buffer => Buffer.from(token.slice(0, width).padEnd(width), "latin1");
  const known = tokens.map((token) => ({ bytes: padded(token), caller: callerName(token) }));
  return async (c, next) => {
    const token = /^Bearer +(\S+)$/i.exec(c.env.incoming.headers.authorization ?? "")?.[1];
    if (token === undefined) {
      return unauthorized("This server needs a token. Send the header Authorization: Bearer TOKEN.", "");
    }
    // All have one length and every one is compared, so the time taken does not say how near a guess was.
    const given = padded(token);
    const [match] = known.filter(({ bytes }) => timingSafeEqual(bytes, given));
    if (!match) return unauthorized("That token is not one of this server's.", ', error="invalid_token"');
    c.set("caller", match.caller);
    return await next();
  };
}

function unauthorized(message: string, detail: string): Response {
  return refusal(401, "unauthorized", message, { "www-authenticate": `Bearer realm="sangi"${detail}` });
}

import { refusal } from "../../rest/refusal.ts";
import type { Caller } from "../../tool/team-store.ts";
import { callerOf, type Middleware, whenSent } from "../exchange.ts";
import { admitBody, type Reserve } from "./body.ts";

/** A request takes a place for each 64 kB of its body, so one count bounds both the requests and their memory. */
const PLACE_BYTES = 2 ** 16;

export interface Places {
  readonly total: number;
  readonly perCaller: number;
}

const PLACES: Places = { total: 4096, perCaller: 1024 };
const SOON = { "retry-after": "1" };

/** Bounds the requests in flight and their bodies. A caller who takes too many is refused before the others are. */
export function guardLoad(places: Places = PLACES): Middleware {
  const held = new Map<Caller, number>();
  let total = 0;

  function take(caller: Caller, count: number): void {
    held.set(caller, (held.get(caller) ?? 0) + count);
    total += count;
  }

  function refusalOfMore(caller: Caller, count: number): Response | undefined {
    if (caller !== undefined && (held.get(caller) ?? 0) + count > places.perCaller) {
      return refusal(429, "too_many_at_once", "This token has too many requests in flight. Wait for some.", SOON);
    }
    if (total + count <= places.total) return undefined;
    return refusal(503, "busy", "The server is full. Try again shortly.", SOON);
  }

  return async (c, next) => {
    const caller = callerOf(c);
    let taken = 0;
    const reserve: Reserve = (bytes) => {
      const more = Math.max(1, Math.ceil(bytes / PLACE_BYTES)) - taken;
      const refused = refusalOfMore(caller, more);
      if (!refused) {
        take(caller, more);
        taken += more;
      }
      return refused;
    };
    try {
      return (await admitBody(c, reserve)) ?? (await next());
    } finally {
      whenSent(c.env.outgoing, () => take(caller, -taken));
    }
  };
}

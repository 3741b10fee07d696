import { refusal } from "../../rest/refusal.ts";
import type { Exchange } from "../exchange.ts";

const BODY_LIMIT_MB = 4;
const BODY_LIMIT = BODY_LIMIT_MB * 2 ** 20;
/** What a chunk takes in memory beyond its bytes. */
const CHUNK_OVERHEAD = 256;

/** Gives the refusal if the request may not hold this many bytes in all. */
export type Reserve = (bytes: number) => Response | undefined;

/** Gives the refusal of a body that is too large, or for which there is no room. */
export async function admitBody(c: Exchange, reserve: Reserve): Promise<Response | undefined> {
  const { headers } = c.env.incoming;
  const length = Number(headers["content-length"] ?? 0);
  const refused = length > BODY_LIMIT ? tooLarge() : reserve(length);
  return refused || headers["transfer-encoding"] === undefined ? refused : readChunks(c, reserve);
}

/** Some clients send even the smallest body in chunks, so room is taken as they come and not for the worst case. */
async function readChunks({ req }: Exchange, reserve: Reserve): Promise<Response | undefined> {
  if (!req.raw.body) return;
  const chunks: Uint8Array[] = [];
  let length = 0;
  // Cancelling the stream would close the connection before the refusal is sent.
  for await (const chunk of req.raw.body.values({ preventCancel: true })) {
    chunks.push(chunk);
    length += chunk.length;
    const refused = length > BODY_LIMIT ? tooLarge() : reserve(length + chunks.length * CHUNK_OVERHEAD);
    if (refused) return refused;
  }
  req.raw = new Request(req.raw, { body: Buffer.concat(chunks) });
  return undefined;
}

function tooLarge(): Response {
  return refusal(413, "body_too_large", `A request's body may be at most ${BODY_LIMIT_MB} MB.`);
}

import { ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";

// Far above the default tool list, because many clients read only the first page.
const PAGE_SIZE = 200;

export function pageOf<Item>(all: readonly Item[], cursor: string | undefined): { items: Item[]; nextCursor?: string } {
  const start = cursor ? Number(/^from:([1-9]\d*)$/.exec(cursor)?.[1]) : 0;
  if (start % PAGE_SIZE !== 0 || start > all.length) {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, "That cursor is not valid. List again without one.");
  }
  const end = start + PAGE_SIZE;
  return { items: all.slice(start, end), nextCursor: end < all.length ? `from:${end}` : undefined };
}

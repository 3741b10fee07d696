import { isUtf8 } from "node:buffer";
import Encoding from "encoding-japanese";
import iconv from "iconv-lite";

/** Reads UTF-8, and what Excel writes otherwise: Shift_JIS, UTF-16 or Windows-1252. Drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(
    bytes,
    isUtf8(bytes) ? "UTF8" : Encoding.detect(bytes, ["SJIS", "UTF16LE", "UTF16BE"]) || "CP1252",
  );
}

import { isUtf8 } from "node:buffer";
import Encoding from "encoding-japanese";
import iconv from "iconv-lite";

/** Reads UTF-8, Shift_JIS, EUC-JP, UTF-16 or Windows-1252: the first that fits. Drops a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(
    bytes,
    isUtf8(bytes) ? "UTF8" : Encoding.detect(bytes, ["SJIS", "EUCJP", "UTF16LE", "UTF16BE"]) || "CP1252",
  );
}

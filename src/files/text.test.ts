import { expect, test } from "vitest";
import { decodeText } from "./text.ts";

const utf16 = Buffer.from("\ufeff品名\t12", "utf16le");

test.each([
  ["UTF-8", Buffer.from("品名,é"), "品名,é"],
  ["UTF-8 with a mark", Buffer.from("\ufeff品名"), "品名"],
  ["UTF-8 with control characters", Buffer.from("a\0\u001b[1m赤"), "a\0\u001b[1m赤"],
  ["Shift_JIS", Buffer.from("6e2c938c8b9e", "hex"), "n,東京"],
  ["Shift_JIS with Windows' additions", Buffer.from("8740fbfc8bb4b1", "hex"), "①髙橋ｱ"],
  ["EUC-JP", Buffer.from("cad6c9caa4cfbcb7c6fcb0cac6e2a4c7a4b9", "hex"), "返品は七日以内です"],
  ["UTF-16, little end first", utf16, "品名\t12"],
  ["UTF-16, big end first", Buffer.from(utf16).swap16(), "品名\t12"],
  ["Windows-1252", Buffer.from("M\xfcnchen;Caf\xe9;5 \x80", "latin1"), "München;Café;5 €"],
  ["nothing", Buffer.alloc(0), ""],
])("%s", (_, bytes, text) => expect(decodeText(bytes)).toBe(text));

import { expect, test } from "vitest";
import { openJson } from "./json.ts";
import { rowTexts } from "./sheet.ts";

async function read(text: string, name?: string) {
  const workbook = openJson(text);
  const sheet = await workbook.read(name ?? workbook.sheetNames[0] ?? "");
  return Array.from({ length: sheet.height }, (_, row) => rowTexts(sheet, row).join("|"));
}

test.each([
  ["objects with uneven keys", '[{"a":1},{"b":"x","a":null}]', ["a|b", "1", "|x"]],
  ["nested objects", '[{"c":{"name":"x"},"tags":[1,2]}]', ["c.name|tags", "x|[1, 2]"]],
  ["rows", '[["a","b"],[1,true]]', ["a|b", "1|true"]],
  ["columns", '{"a":[1,2],"b":[3,4]}', ["a|b", "1|3", "2|4"]],
  ["lines", '{"a":1}\r\n{"a":2}\r\n', ["a", "1", "2"]],
  ["bare values", "[1.10, 2]", ["value", "1.10", "2"]],
  ["every digit", '[{"a":12345678901234567890.12}]', ["a", "12345678901234567890.12"]],
])("%s", async (_, text, rows) => expect(await read(text)).toEqual(rows));

test("each list in an object is a sheet", async () => {
  const text = '{"count":2,"data":{"orders":[{"a":1}],"refunds":[{"b":2}]}}';
  expect(openJson(text).sheetNames).toEqual(["data.orders", "data.refunds"]);
  expect(await read(text, "data.refunds")).toEqual(["b", "2"]);
});

test.each([
  ['[{"a":1}', "damaged"],
  ['{"a":1}', "holds no table"],
])("%s is refused", (text, message) => expect(() => openJson(text)).toThrow(message));

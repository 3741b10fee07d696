import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { analyze, type Question } from "./analyze.ts";
import { withTable } from "./source.ts";

const SALES = `date,region,item,qty,Unit Price,discount,paid
2025-12-30,East,Pen,3,1.10,,true
2026-01-05,east,Ink,2,20.25,0.5,TRUE
2026-01-31 15:00,West,Pen set,10,1.10,1,false
2026-02-03,West,Pad,,4.00,,true
2026-02-04,,Ink,1,20.25,,false`;

const NOW = Date.UTC(2026, 1, 10, 12);
const ask = (more: Partial<Question>) => analyze({ csv: SALES, now: NOW, ...more }, 60_000);
const resultOf = async (more: Partial<Question>) => (await ask(more)).data.result;

describe("expressions", () => {
  test.each([
    ["sum(qty * `Unit Price`)", 75.05],
    ["SUM(QTY × unit price)", 75.05],
    ["sumproduct(qty, unit_price)", 75.05],
    ['sum("unit price")', 46.7],
    ["sum(qty) - sum(discount)", 14.5],
    ["sum(qty, discount)", 17.5],
    ["mean(qty)", 4],
    ["median(qty)", 2.5],
    ["sum((qty - mean(qty))^2)", 50],
    ["sum(max(qty - 2, 0))", 9],
    ["max(qty, discount)", 10],
    ["sum(qty * unit_price - ifblank(discount, 0))", 73.55],
    ["sum(if(paid, unit_price, qty))", 36.35],
    ["sum(round(unit_price * 1.1, 1))", 51.4],
    ["line = qty * unit_price; sum(line) / count(line)", 18.7625],
    ["count(*)", 5],
    ["COUNT(DISTINCT item)", 4],
    ["count(qty)", 4],
    ["count(qty > 1)", 3],
    ["sum(paid)", 3],
    ["count_distinct(region)", 2],
    ["unique(item)", ["Pen", "Ink", "Pen set", "Pad"]],
    ["min(date)", "2025-12-30"],
    ["weighted_mean(unit_price, qty)", 4.690625],
    ["correlation(qty, discount)", 1],
    ["solve(sum(qty * r) = 8, r)", 0.5],
    ["sum(qty), n = count(), max(qty) as most", { "sum(qty)": 16, n: 5, most: 10 }],
  ])("%s", async (expression, result) => expect(await resultOf({ expression })).toEqual(result));

  test("an answer says whether it is exact, and how many rows it used", async () => {
    const { data, text } = await ask({ expression: "sum(qty) / 3", where: "row > 2", digits: 20 });
    expect(data).toMatchObject({ result: "4.3333333333333333333", exact: false, fraction: "13/3" });
    expect(data).toMatchObject({ rows_used: 3, rows_empty: 1, rows_total: 5 });
    expect(text).toContain("Used 3 of 5 rows; 1 had an empty cell.\nqty is empty in row 5.");
  });

  test("Japanese names need no quotes", async () => {
    const csv = "品名,単価(円),数量,サービス・料,円\nペン,120,３,10,1\n紙,80,2,5,1";
    expect(await resultOf({ csv, expression: "合計(単価×数量＋サービス・料＋円)", where: "品名＝「ペン」" })).toBe(371);
  });

  test.each([
    ["sum(qtty)", "Did you mean qty?"],
    ["sum(hours)", "There is no column hours"],
    ["sum(qty) / days", "There is no column days"],
    ["sum(e)", "uses no column"],
    ["sum(item)", 'Row 2 has "Pen"'],
    ["sum(qty - discount)", "discount is empty in row 2"],
    ["sum(1 / (qty - 2))", "In row 3: Division by zero"],
    ["sum(qty - sort(qty))", "a whole list for each row"],
    ["sun(qty)", "not a known function"],
    ["regress(unit_price, qty, 2qty)", "follows from the others"],
  ])("%s is refused", (expression, message) => expect(ask({ expression })).rejects.toThrow(message));

  test("regression gives the textbook's figures", async () => {
    // By hand: Sxx = 10, Sxy = 6, Syy = 6, so the residual sum of squares is 2.4, on 3 degrees of freedom.
    const result = await resultOf({ csv: "x,y\n1,2\n2,4\n3,5\n4,4\n5,5\n6,", expression: "regress(y, x)" });
    expect(result).toEqual({
      coefficients: [2.2, 0.6],
      standard_errors: [expect.closeTo(Math.sqrt(0.88), 14), expect.closeTo(Math.sqrt(0.08), 14)],
      r_squared: 0.6,
      residual_sd: expect.closeTo(Math.sqrt(0.8), 14),
    });
  });
});

describe("where", () => {
  test.each([
    ['region = "EAST"', [2, 3]],
    ["region <> 'East'", [4, 5, 6]],
    ['item in ["pen", "Pad"]', [2, 5]],
    ['contains(item, "PEN")', [2, 4]],
    ['not startswith(region, "w")', [2, 3, 6]],
    ["isblank(qty) or region is null", [5, 6]],
    ['qty > 2 or region = "West"', [2, 4, 5]],
    ['(qty > 2) | (region == "West")', [2, 4, 5]],
    ['not (qty > 2 and region = "East")', [3, 4, 5, 6]],
    ['qty = "3"', [2]],
    ["1 < qty <= 3", [2, 3]],
    ["qty between 2 and 3", [2, 3]],
    ["date BETWEEN '2026-01-01' AND '2026-01-31' and unit price between 1 and 2", [4]],
    ["month(date) between 1 and 1", [3, 4]],
    ['region = "West" かつ qty > 1 または item = "かつ丼"', [4]],
    ["qty > mean(qty)", [4]],
    ["date = max(date)", [6]],
    ['date >= 2026-01-01 and date <= "2026/1/31"', [3, 4]],
    ["date = 2026-01-31", [4]],
    ["date > 2026-01-31T14:00", [4, 5, 6]],
    ["date > today - 8 days", [5, 6]],
    ['yearmonth(date) = "2026-01"', [3, 4]],
    ['weekday(date) = "tuesday"', [2, 5]],
    ["paid and year(date) = 2026", [3, 5]],
    ["paid = false", [4, 6]],
  ])("%s", async (where, rows) => {
    const listed = (await resultOf({ expression: "item", where })) as { row: number }[];
    expect(listed.map(({ row }) => row)).toEqual(rows);
  });

  test("no match shows the labels that there are", async () => {
    expect((await ask({ expression: "sum(qty)", where: 'region = "Eest"' })).text).toContain(
      'region has "East", "West"',
    );
  });

  test.each([
    ["region = East", "There is no column East"],
    ['"region" = "East"', "uses no column"],
    ['date = "2026-01"', "yearmonth(date)"],
    ["item like 'P%'", "Write where as in"],
    ["qty", "true or false"],
  ])("%s is refused", (where, message) => expect(ask({ expression: "count()", where })).rejects.toThrow(message));
});

describe("groups", () => {
  test("labels that differ only in case are one group, and empty cells are another", async () => {
    expect(await resultOf({ expression: "region, sum(qty)", group_by: "region" })).toEqual([
      { region: "East", "sum(qty)": 5 },
      { region: "West", "sum(qty)": 10 },
      { region: null, "sum(qty)": 1 },
    ]);
  });

  test.each([
    [{ group_by: "yearmonth(date)" }, "yearmonth(date),count()\n2025-12,1\n2026-01,2\n2026-02,2"],
    [{ group_by: "y = year(date), paid" }, "y,paid,count()\n2025,true,1\n2026,false,2\n2026,true,2"],
    [{ group_by: "fiscal_year(date, 2)" }, '"fiscal_year(date, 2)",count()\n2025,3\n2026,2'],
    [{ group_by: "item", expression: "sum(qty)", sort: "desc" }, "item,sum(qty)\nPen set,10\nPen,3\nInk,3\nPad,0"],
    [{ group_by: "region", expression: "variance(qty)" }, "region,variance(qty)\nEast,0.5\nWest,\n,"],
    [{ expression: "item, qty", sort: "asc", where: "qty > 1" }, "row,item,qty\n3,Ink,2\n2,Pen,3\n4,Pen set,10"],
  ] as const)("%j", async (more, csv) => expect(await resultOf({ ...more, format: "csv" })).toBe(csv));

  test("a month that gathers several years is pointed out", async () => {
    expect((await ask({ group_by: "month(date)" })).text).toContain("gathers 2 years");
  });

  test("text never becomes a formula, and numbers stay numbers", async () => {
    const csv = 'name,n\n=1+1,-5\n@SUM(A1),1\n"+a,b",1\n-2+3,1\n＝A1,1';
    const { data, text } = await ask({ csv, group_by: "name", expression: "sum(n)", format: "csv" });
    const expected = `name,sum(n)\n'=1+1,-5\n'@SUM(A1),1\n"'+a,b",1\n'-2+3,1\n'＝A1,1`;
    expect(data.result).toBe(expected);
    expect(text).toContain(expected);
  });

  test("too many groups are shortened, after sorting", async () => {
    const csv = `id,n\n${Array.from({ length: 3000 }, (_, id) => `id${id},${id}`).join("\n")}`;
    const { data, text } = await ask({ csv, group_by: "id", expression: "sum(n)", sort: "desc" });
    expect(text.length + JSON.stringify(data).length).toBeLessThan(24_500);
    expect(data).toMatchObject({ exact: false, result: { 0: { id: "id2999" } } });
    expect(text).toMatch(/Shortened: only the first \d+ of 3000 groups/);
  });

  test("each group's total is the sum of its cents, however they are written", async () => {
    const spellings = [
      (cents: number) => (cents / 100).toFixed(2),
      (cents: number) => (cents / 100).toLocaleString("de", { minimumFractionDigits: 2 }),
      (cents: number) => (cents / 100).toLocaleString("fr", { style: "currency", currency: "EUR" }),
      (cents: number) =>
        (cents / 100).toLocaleString("en", { style: "currency", currency: "USD", currencySign: "accounting" }),
    ];
    const row = fc.tuple(fc.constantFrom("a", "b"), fc.integer({ min: -1e11, max: 1e11 }));
    await fc.assert(
      fc.asyncProperty(
        fc.array(row, { minLength: 1, maxLength: 4 }),
        fc.constantFrom(...spellings),
        async (rows, spell) => {
          const csv = `k;v\n${rows.map(([key, cents]) => `${key};${spell(cents)}`).join("\n")}`;
          const cents = rows.filter(([key]) => key === "a").reduce((sum, [, each]) => sum + each, 0);
          expect(await resultOf({ csv, expression: "100 * sum(v)", where: 'k = "a"' })).toBe(cents);
        },
      ),
      { seed: 4, numRuns: 200 },
    );
  });
});

describe("files", () => {
  const inFolder = (folder: string, more: Partial<Question>) => analyze({ folder, now: NOW, ...more }, 60_000);

  test("with no expression, each column is described", async () => {
    expect(await resultOf({ csv: "n,when,who,bad\n1.5,2026-01-02,a,1\n2.5,,b,x\n,2026-01-01,a,3" })).toEqual([
      { name: "n", type: "number", empty: 1, min: 1.5, max: 2.5, sum: 4, mean: 2 },
      { name: "when", type: "date", empty: 1, min: "2026-01-01", max: "2026-01-02" },
      { name: "who", type: "text", empty: 0, distinct: 2, examples: ["a", "b"] },
      { name: "bad", type: "number", empty: 0, problem: '1 cell not a number: "x" in row 3' },
    ]);
  });

  test("with no arguments, the tables are listed", async () => {
    const folder = scratchFolder({ "b.CSV": "", "in/a.xlsx": "", "~$a.xlsx": "", ".hidden/c.csv": "", "d.png": "" });
    expect((await inFolder(folder, {})).data.result).toEqual(["b.CSV", "in/a.xlsx"]);
    await expect(inFolder(folder, { file: "a.xlsx" })).rejects.toThrow("Did you mean in/a.xlsx?");
    await expect(inFolder(folder, { file: "d.png" })).rejects.toThrow("not a CSV");
    await expect(inFolder(folder, { file: "../b.CSV" })).rejects.toThrow("outside");
    await expect(analyze({ file: "b.CSV", now: NOW }, 1000)).rejects.toThrow("--data");
  });

  test("a sheet is chosen by name or number, and the others are named", async () => {
    const folder = scratchFolder({ "a.json": '{"Jan":[{"n":1.234}],"Feb":[{"n":2,"m":3}]}' });
    const sum = (more: Partial<Question>) => inFolder(folder, { file: "a.json", expression: "sum(n)", ...more });
    expect((await sum({})).data).toMatchObject({
      result: 1.234,
      sheet: "Jan",
      notes: [expect.stringContaining('"Feb"')],
    });
    expect((await sum({ sheet: "feb" })).data.result).toBe(2);
    expect((await sum({ sheet: "2" })).data.result).toBe(2);
    await expect(sum({ sheet: "Mar" })).rejects.toThrow('"Jan", "Feb"');
    expect((await sum({ expression: "sum(m)" })).data).toMatchObject({ result: 3, sheet: "Feb" });
    await expect(sum({ expression: "sum(k)" })).rejects.toThrow('another: "Feb"');
  });

  test("a file is read again only when it has changed", async () => {
    const source = { folder: scratchFolder({ "a.csv": "n\n1" }), file: "a.csv" };
    const table = () => withTable(source, 1000, (open) => open.table);
    expect(await table()).toBe(await table());
    writeFileSync(join(source.folder, "a.csv"), "n\n22");
    expect((await inFolder(source.folder, { file: "a.csv", expression: "sum(n)" })).data.result).toBe(22);
  });
});

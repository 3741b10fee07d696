// A file as it was really saved gives the clean file's total, or a message that names the cause.

import { describe, expect, test } from "vitest";
import { analyze, type Question } from "./analyze.ts";

async function ask(csv: string, more: Partial<Question> = {}) {
  return (await analyze({ csv, expression: "sum(amount)", now: 0, ...more }, 60_000)).data;
}

const column = (...cells: string[]) => `item\tamount\n${cells.map((cell, row) => `i${row}\t${cell}`).join("\n")}`;

describe("numbers", () => {
  test.each([
    [["0.1", "0.2"], 0.3],
    [["9007199254740993", "0.01"], "9007199254740993.01"],
    [["1.5e3", "2E-2", "+.5", "7."], 1507.52],
    [["１２００", "１，３００．５", "－５００"], 2000.5],
    [["¥1,200", "￥300", "\\1,000", "500円", "-¥100", "¥-100", "200", "JPY 1"], 3001],
    [["¥1,200-", "800"], 2000],
    [["1000", "▲200", "△100", "(50)", "（25）", "10-", "−5"], 610],
    [["$1,200.50", "($200.25)", "$(0.25)", "1 USD"], 1001],
    [["12.5%", "７％", "0.005", "0"], 0.2],
    [["1,234,567.5", "1,000"], 1235567.5],
    [["12,34,567", "1"], 1234568],
    [["1.234,5", "2.000", "0,25"], 3234.75],
    [["1.234.567", "1.000"], 1235567],
    [["1\u00a0234,5", "1\u202f000"], 2234.5],
    [["1'234.50", "CHF 10"], 1244.5],
    [["1.200,50 €", "-3 €"], 1197.5],
    [["0,125", "1,250"], 1.375],
    [["0.125", "1.250"], 1.375],
    [["1,200", "950"], 2150],
    [["1.125", "2"], 3.125],
    [["3万5000", "1.2万円", "1億2千万", "1,200千円"], 121247000],
    [["12 kg", "0.5kg", "0"], 12.5],
    [["7:30", "0:45:00"], 8.25],
    [["¥ -", "¥ 100", "1,000円-", "ー20"], 1080],
    [["100.-", "CHF 20.–"], 120],
    [["'100", '="20"', "\u200e3"], 123],
    [["999999999999999", "0.000000000000001", "-0"], "999999999999999.000000000000001"],
  ])("%j add up to %s", async (cells, total) => expect((await ask(column(...cells))).result).toBe(total));

  test.each([
    [["1", "n/a", "2"], 'Row 3 has "n/a"'],
    [["n/a", "1", "2"], 'Row 2 has "n/a"'],
    [["-", "1", "2"], 'Row 2 has "-"'],
    [["1", "2", "pending"], 'Row 4 has "pending"'],
    [["1", "x", "y", "z"], 'Row 3 has "x"'],
    [["1", "#DIV/0!", "2"], "#DIV/0!"],
    [["1", "NaN", "2"], "NaN"],
    [["1", "about 5", "2"], "about 5"],
    [["1", "5k", "2"], "5k"],
    [["5k", "7k", "2"], 'Row 4 has "2"'],
    [["1", "3-4", "2"], "3-4"],
    [["1", "10²", "2"], "10²"],
    [["1", "①", "2"], "①"],
    [["100", "5%", "200"], 'Row 3 has "5%"'],
    [["1", "--4", "2"], "--4"],
    [["1", "(-4)", "2"], "(-4)"],
    [["1", "1,23,4", "2"], "1,23,4"],
    [["1", "2千5百万", "2"], "2千5百万"],
    [["$1", "$2", "¥3"], "not a number in $"],
    [["1 kg", "2 kg", "3 g"], "not a number in kg"],
    [["10%", "20%", "8"], "not a number in %"],
    [["1.5", "2.5", "3,5"], '"3,5"'],
    [["007", "120"], "leading zeros"],
    [["950", "1.200"], "could be 1.2 or 1200"],
    [["1.200 €", "2.500 €"], "could be 1.2 or 1200"],
  ])("%j are refused", (cells, message) => expect(ask(column(...cells))).rejects.toThrow(message));

  test("with semicolons, 1.234 is settled by another column or by the locale", async () => {
    await expect(ask("item;amount\na;1.234")).rejects.toThrow("could be 1.234 or 1234");
    expect((await ask("item;amount\na;1.234", { locale: "de-DE" })).result).toBe(1234);
    expect((await ask("item;amount\na;1.234", { locale: "en_US" })).result).toBe(1.234);
    expect((await ask("rate;amount\n0,5;1.234")).result).toBe(1234);
  });

  test("a mark that only a late row shows still decides", async () => {
    const cells = [...Array(2000).fill("1,250"), "0,5", "1,250"];
    expect((await ask(column(...cells))).result).toBe(2501.75);
  });

  test("each way out that a refusal offers works", async () => {
    expect((await ask(column("1", "n/a", "2"), { where: 'amount != "n/a"' })).result).toBe(3);
    expect((await ask(column("1", "n/a", "2"), { expression: "mean(number(amount, 0))" })).result).toBe(1);
    expect((await ask(column("007", "120"), { expression: "sum(number(amount))" })).result).toBe(127);
  });

  test("columns in two currencies are added only with a rate", async () => {
    const csv = "usd,jpy\n$1,¥100\n$2,¥200";
    await expect(ask(csv, { expression: "sum(usd + jpy)" })).rejects.toThrow("$ and ¥");
    expect((await ask(csv, { expression: "sum(usd * 150 + jpy)" })).result).toBe(750);
  });

  test("codes keep their zeros", async () => {
    const { result } = await ask("zip,amount\n0600001,1\n1000001,2\n600001,4", { group_by: "zip", format: "csv" });
    expect(String(result).split("\n").slice(1).sort()).toEqual(["0600001,1", "1000001,2", "600001,4"]);
  });
});

describe("dates", () => {
  const latest = async (cells: string[], locale?: string) =>
    (await ask(column(...cells), { expression: "max(yearmonth(amount))", locale })).result;

  test.each([
    [["2026-01-31", "2026/3/4"]],
    [["2026年3月4日", "令和8年1月31日", "R8.2.1", "２０２６／１／２"]],
    [["31/01/2026", "04/03/2026"]],
    [["1/31/2026", "3/4/2026 9:05 PM"]],
    [["01.02.2026", "04.03.2026"]],
    [["1/31/26", "3/4/26"]],
    [["4 Mar 2026", "Jan 31, 2026", "5-Feb-26"]],
    [["2026-03-04T23:30:00+09:00", "2026-01-31 10:00"]],
    [["20260304", "20260131"]],
    [["46085", "46053"]],
    [["Wednesday, March 4, 2026", "2026/1/5 午後 3:00", "2026/1/6 午前 0:30"]],
    [["2026-01", "2026/2", "2026年3月", "令和8年1月", "January 2026"]],
  ])("%j end in March", async (cells) => expect(await latest(cells)).toBe("2026-03"));

  test("an order that no cell shows needs a locale", async () => {
    await expect(latest(["1/2/2026", "3/4/2026"])).rejects.toThrow("could be 2026-02-01 or 2026-01-02");
    expect(await latest(["1/2/2026", "3/4/2026"], "en-US")).toBe("2026-03");
    expect(await latest(["1/2/2026", "3/4/2026"], "en-GB")).toBe("2026-04");
    expect(await latest(["26/01/02", "26/03/04"], "ja")).toBe("2026-03");
  });

  test.each([
    ["order date", "2026-03-04"],
    ["日付", "2026-03-04"],
    ["sales to date", 46085],
  ])("day numbers under %s", async (name, latestValue) =>
    expect((await ask(`${name}\n46053\n46085`, { expression: `max(${name})` })).result).toBe(latestValue),
  );

  test("a day that does not exist is named", () =>
    expect(latest(["2026-01-01", "2026-02-30"])).rejects.toThrow("Row 3"));
});

describe("layout", () => {
  const rows = "2026-01-05,East,100\n2026-01-06,East,250\n2026-01-07,West,40\n";
  const clean = `date,region,amount\n${rows}`;

  test.each([
    ["a title", `Sales report\n\n${clean}`],
    ["a padded title and a unit", `売上表,,\n,,単位：円\n${clean}`],
    ["export details", `# Exported: today\nAccount:,12345\nPeriod,2026-01-01,2026-01-31\n\n${clean}`],
    ["details with no gap", `Company,ACME,2026-02-01\n${clean}`],
    ["group names", `Details,,Values\n${clean}`],
    ["merged group names", `Details,Details,Values\n${clean}`],
    ["a row of units", `date,region,amount\n,,円\n${rows}`],
    ["spaces and capitals", `Date , Region, AMOUNT \n${rows}`],
    ["a unit in the name", `date,region,Amount (JPY)\n${rows}`],
    ["a full-width name", `date,region,ａｍｏｕｎｔ\n${rows}`],
    ["empty rows", `\n\n${clean.replaceAll("\n", "\n,,\n  \n")}`],
    ["an empty first column", clean.replace(/^(?=.)/gm, ",")],
    ["delimiters after the rows only", `date,region,amount\n${rows.replaceAll("\n", ",\n")}`],
    ["a repeated header", clean.replace("250\n", "250\ndate,region,amount\n")],
    ["remarks", `${clean}\nSource: accounts\n※ before tax\n`],
    ["Markdown", "| region | amount |\n|---|--:|\n| a | 100 |\n| b | 250 |\n| c | 40 |"],
    ["two columns under details", "Report,Sales\nAccount,12345\n\nitem,amount\na,100\nb,250\nc,40"],
    ["details of dates", "会社名,山田商店\n期間,2026年1月\n作成日,2026/2/1\n\nitem,amount\na,100\nb,250\nc,40"],
    ["details and no gap", "Report,Sales\nAccount,12345\nCurrency,USD\nPage,1\nitem,amount\na,100\nb,250\nc,40"],
    [
      "details above a column of dates",
      "Report,Sales\nBy,Ann\n\ndate,amount\n2026-01-01,100\n2026-01-02,250\n2026-01-03,40",
    ],
    ["dashes for units", `date,region,amount\n,-,-\n${rows}`],
    ["full-width commas", "item，amount\na，100\nb，250\nc，40"],
    ["JSON as text", '[{"amount": 100}, {"amount": 250}, {"amount": 40}]'],
    ["a summary beside the table", "item,amount,,,\na,100,,合計,390\nb,250,,平均,130\nc,40,,,"],
    ["one column under a title", "Sales report\n\namount\n100\n250\n40"],
    ["one column right under a title", "Sales report for January\namount\n100\n250\n40"],
  ])("%s", async (_, csv) => expect(await ask(csv)).toMatchObject({ result: 390, rows_used: 3, rows_total: 3 }));

  test.each([
    ["no header", "a,1\nb,2\nc,4", "sum(column_B)", 7],
    ["years across the top", "region,2025,2026\nEast,1,2\nWest,3,4", "sum(`2026`)", 6],
    ["months across the top", "品名,4月,5月\nペン,1,2\n紙,3,4", "sum(5月)", 6],
    ["names repeated under groups", ",Sales,,Cost,\nregion,Q1,Q2,Q1,Q2\na,1,2,3,4\nb,10,20,30,40", "sum(Cost Q1)", 33],
    ["a name twice", "n,n\n1,2\n3,4", "sum(n_2)", 6],
    ["a nameless first column", ",amount\n0,5\n1,6", "sum(amount)", 11],
  ])("%s", async (_, csv, expression, total) => expect((await ask(csv, { expression })).result).toBe(total));

  test.each([
    ["item,amount\na,1,200\nb,300", "Row 2 has 3 cells"],
    ["item,amount,note\na,1,200,\nb,300,\nc,5,", "Row 2 has 4 cells"],
    ["item,amount\na,1,200\nb,1,300", "Row 2 has 3 cells"],
    ["item,amount\na,1\nb,2\nc,3\n\nname,price\nd,4", '"price"'],
    ["item,amount\na,1\n合計,1\n\nSecond\nname,amount\nd,4", '"amount"'],
    ['item,amount\n"a,1\nb,2\n"c,3\nd,4', "Row 2 has a quotation mark"],
    ["", "empty"],
  ])("%j is refused", (csv, message) => expect(ask(csv)).rejects.toThrow(message));

  test.each(["（単位：千円）\nitem,amount\na,1\nb,5", "item,amount (千円)\na,1\nb,5"])(
    "the scale of %j is told",
    async (csv) => expect((await ask(csv)).notes?.join()).toContain("千円"),
  );

  test("a ditto mark stands for the label above", async () => {
    expect((await ask("k,amount\nA,1\n〃,2\nB,4\n同上,9", { where: 'k = "b"' })).result).toBe(13);
  });
});

describe("total rows", () => {
  test.each([
    ["Total", "item,amount\na,100\nb,250\nc,40\nTotal,390"],
    ["a stale 合計", "item,amount\na,100\nb,250\nc,40\n合　計,350"],
    ["【総合計】", "item,amount\na,100\nb,250\nc,40\n【総合計】,390"],
    ["a stale total with gaps", "day,item,amount\nMon,a,100\nTue,b,250\nWed,c,40\nTOTAL:,,1"],
    ["subtotals", "r,item,amount\nE,a,100\nE,b,250\nE,小計,350\nW,c,40\nW,小計,40\n,合計,390"],
    ["Excel's subtotals", "r,item,amount\nE,a,100\nE,b,250\nE Total,,350\nW,c,40\nW Total,,40\nGrand Total,,390"],
    ["Japanese Excel's subtotals", "r,item,amount\n東,a,100\n東,b,250\n東 集計,,350\n西,c,40\n西 集計,,40\n総計,,390"],
    ["a total for each region", "item,amount\na,100\nb,250\n東京計,350\nc,40\nTotal,390"],
    ["a total on top", "item,amount\nTotal,390\na,100\nb,250\nc,40"],
    ["a category called Total", "y,sex,amount\nA,Total,350\nA,M,100\nA,F,250\nB,Total,40\nB,M,40"],
    ["a total never calculated", "item,amount\na,100\nb,250\nc,40\nTotal,#UNCALCULATED!"],
    ["a rounded total", "item,amount\na,100\nb,250\nc,40\nTotal,391"],
    ["a label in the last column", "amount,item\n100,a\n250,b\n40,c\n390,Total"],
    ["a label among serial numbers", "no,amount\n1,100\n2,250\n3,40\nTotal,390"],
    ["a label with more words", "item,amount\na,100\nb,250\nc,40\nTotal (3 items),390"],
    ["a numbered total", "no,item,amount\n1,a,100\n2,b,250\n3,c,40\n4,合計,390"],
    ["no label", "item,amount\na,100\nb,250\nc,40\n,390"],
    ["no serial number", "no,amount\n1,100\n2,250\n3,40\n,390"],
    ["another language", "day,item,amount\nMon,a,100\nTue,b,250\nWed,c,40\nИтого,,390"],
    ["German", "item;amount\na;100,0\nb;250,0\nc;40,0\nSumme;390,0"],
    ["a total and an average", "item,amount\na,100\nb,250\nc,40\n合計,390\n平均,130"],
    ["a footer of statistics", "item,amount\na,100\nb,250\nc,40\nTotal,390\nMax,250\nCount,3\n前年比,105%"],
    ["a total with tax", "item,amount\na,100\nb,250\nc,40\n合計（税込）,429"],
    ["named subtotals", "item,amount\na,100\nb,250\nSubtotal East,350\nc,40\nSubtotal West,40\nTotal,390"],
    ["the whole country on top", "県,amount\n全国,390\n青森,100\n岩手,250\n宮城,40"],
    ["All regions", "region,amount\na,100\nb,250\nc,40\nAll regions,390"],
    ["a total above remarks", "item,amount\na,100\nb,250\nc,40\nTotal,390\n\nPrinted by accounts"],
  ])("%s counts once", async (_, csv) => expect(await ask(csv)).toMatchObject({ result: 390, rows_used: 3 }));

  test.each([
    ["a watch", "item,amount\na,100\nb,250\n時計,350", 700],
    ["a film", "item,amount\na,100\nb,250\nTotal Recall,40\nc,1", 391],
    ["a company", "day,shop,amount\nMon,Total,50\nTue,Shell,60\nWed,Total,60\nThu,BP,70\nFri,Total,20", 260],
    ["a rating", "rating,amount\nGood,5\nPoor,1\nAverage,9", 15],
    ["a sum by chance", "item,amount\na,1\nb,2\nc,3", 6],
    ["a row with no name", "item,amount\na,1\nb,2\n,7", 10],
    ["a pedometer", "item,qty,amount\na,1,9000\nb,2,250\n歩数計,3,3500", 12750],
    ["a quarter among quarters", "q,amount\nQ1,100\nQ2,200\nQ3,300\nQ4,400", 1000],
    ["a first row that is a sum by chance", "k,amount,cost\na,1200,15\nb,800,2\nc,300,4\nd,100,1", 2400],
    ["a numbered row with no name", "id,item,amount\n1,a,100\n2,b,200\n3,,300", 600],
    ["small figures beside Q1", "item,amount\na,2\nb,3\nQ1,5\nc,1", 11],
    ["Max", "name,amount\nAnn,100\nBo,250\nMax,250", 600],
    ["a table of one row", "item,amount\nTotal,5", 5],
  ])("%s is data", async (_, csv, total) => expect((await ask(csv)).result).toBe(total));

  test("a row that could be either is refused until the caller decides", async () => {
    const csv = "company,amount\nShell,10\nBP,5\nTotal,20";
    await expect(ask(csv)).rejects.toThrow('Row 4 ("Total") could be data');
    expect((await ask(csv, { where: "row not in [4]" })).result).toBe(15);
    expect((await ask(csv, { where: "row > 0" })).result).toBe(35);
    expect((await ask(csv, { where: 'company != "total"' })).result).toBe(15);
  });

  test.each([
    ["item,amount\na,100\nb,250\n合計,350\n前年,300", "Row 5"],
    ["country,amount\nЗемля,390\na,100\nb,250\nc,40", "Row 2"],
    ["item,amount\na,100\nb,700\nH2,800\nc,400", "Row 4"],
    ["item,amount\na,100\nb,290\nTotal sales,390\nTotal cost,120", "Row 5"],
    ["country,amount\nWorld,8000\nIndia,1400\nChina,1400", "Row 2"],
    ["item;amount\na;1.000\nb;2.000\nc;0,5\nAlle;3.000,5", "Row 5"],
  ])("%j is in doubt", (csv, row) => expect(ask(csv)).rejects.toThrow(new RegExp(`^${row} .*could be data`)));

  test("halves and the whole year count once", async () => {
    const csv = "期,amount\nQ1,100\nQ2,250\n上期,350\nQ3,40\nQ4,70\n下期,110\n通期,460";
    expect(await ask(csv)).toMatchObject({ result: 460, rows_used: 4 });
  });

  test("a total with no label at all, below bare numbers, is not silently added", () =>
    expect(ask("amount\n100\n250\n40\n\n390")).rejects.toThrow("Row 6 could be data"));

  test("a total can be asked for by name, and is otherwise reported as left out", async () => {
    const csv = "item,amount\na,1\nb,2\n合計,3";
    expect((await ask(csv, { where: 'item = "合計"' })).result).toBe(3);
    expect((await ask(csv, { where: "row > 0" })).notes).toEqual(["Left out, as totals or summaries: row 4."]);
  });
});

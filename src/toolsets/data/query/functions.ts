// The functions that tables add to the calculator's.

import { formatDate, partsOf } from "../../../math/dates/date.ts";
import { type Builtin, builtin } from "../../../math/functions/builtin.ts";
import { tally } from "../../../math/functions/lists.ts";
import { date, deferred, items, optional, text, wholeBetween } from "../../../math/functions/parameters.ts";
import type { Value } from "../../../math/functions/value.ts";
import { integer } from "../../../math/number/index.ts";
import { fold } from "../table/text-column.ts";
import { attempt, NoValue } from "./no-value.ts";
import { regress } from "./regress.ts";

export const count = builtin({
  name: "count",
  aliases: ["counta", "len", "個数", "件数"],
  parameters: { values: optional(items) },
  help: "The filled cells of a column, or the rows where a condition holds. With no argument, the rows.",
  example: ["count(amount > 100)", ""],
  evaluate: ({ values = [] }) => integer(values.reduce((total: number, value) => total + Number(value !== false), 0)),
});

export const number = builtin({
  name: "number",
  aliases: ["value"],
  parameters: { column: deferred, otherwise: optional(deferred) },
  help: "A cell's number, whatever unit or leading zeros it has; or `otherwise`, if it is empty or no number.",
  example: ["sum(number(amount, 0))", ""],
  evaluate: ({ column, otherwise }) => (otherwise && attempt(column) instanceof NoValue ? otherwise() : column()),
});

export const isblank = builtin({
  name: "isblank",
  aliases: ["isempty", "isnull", "isna"],
  parameters: { column: deferred },
  help: "Whether a cell is empty.",
  example: ["isblank(amount)", ""],
  evaluate: ({ column }) => isEmpty(attempt(column)),
});

function isEmpty(value: Value | NoValue): boolean {
  return value instanceof NoValue && !value.misfit;
}

function textTest(
  name: "contains" | "startswith" | "endswith",
  method: "includes" | "startsWith" | "endsWith",
): Builtin {
  return builtin({
    name,
    aliases: [name.replace("with", "_with")],
    parameters: { text: deferred, part: text },
    help: "Looks for a part of a text, in any letter case.",
    example: [`${name}(item, "pen")`, ""],
    evaluate(args) {
      const whole = attempt(args.text);
      return !(whole instanceof NoValue) && fold(text.read(whole, `text in ${name}()`))[method](fold(args.part));
    },
  });
}

export const TEXT_TESTS = [
  textTest("contains", "includes"),
  textTest("startswith", "startsWith"),
  textTest("endswith", "endsWith"),
];

export const TABLE_BUILTINS: readonly Builtin[] = [
  regress,
  count,
  number,
  isblank,
  ...TEXT_TESTS,
  builtin({
    name: "count_distinct",
    aliases: ["countdistinct", "nunique", "countunique"],
    parameters: { values: items },
    help: "How many different values there are.",
    example: ["count_distinct(customer)", ""],
    evaluate({ values }) {
      const distinct = [...new Set(values)];
      return integer(distinct.every((value) => typeof value === "string") ? distinct.length : tally(distinct).length);
    },
  }),
  builtin({
    name: "ifblank",
    aliases: ["coalesce", "ifnull", "fillna"],
    parameters: { column: deferred, otherwise: deferred },
    help: "A cell's value, or `otherwise` if it is empty.",
    example: ["sum(income - ifblank(expense, 0))", ""],
    evaluate: ({ column, otherwise }) => (isEmpty(attempt(column)) ? otherwise() : column()),
  }),
  builtin({
    name: "yearmonth",
    aliases: ["year_month", "年月"],
    parameters: { date },
    help: "The month with its year, as text: 2027-01.",
    example: ["yearmonth(date)", ""],
    evaluate: (args) => formatDate(args.date).slice(0, 7),
  }),
  builtin({
    name: "fiscal_year",
    aliases: ["年度"],
    parameters: { date, first_month: optional(wholeBetween(1, 12), 4) },
    help: "The year in which a date's business year began, by default in April.",
    example: ["fiscal_year(date, 4)", ""],
    evaluate({ date, first_month }) {
      const { year, month } = partsOf(date);
      return integer(month >= first_month ? year : year - 1);
    },
  }),
];

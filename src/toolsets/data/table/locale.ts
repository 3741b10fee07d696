import { ToolError } from "../../../tool/tool-error.ts";
import type { DateOrder } from "./spelled-date.ts";
import type { DecimalMark } from "./spelled-number.ts";
import { quote } from "./wording.ts";

/** How the file's author writes numbers and dates. It decides only what the cells leave open. */
export interface Locale {
  readonly decimalMark: DecimalMark;
  readonly dateOrder: DateOrder;
}

export function readLocale(name: string): Locale {
  const tag = name.trim().replace("_", "-");
  if (
    !/^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?$/i.test(tag) ||
    Intl.NumberFormat.supportedLocalesOf(tag).length === 0
  ) {
    throw new ToolError(
      "invalid_locale",
      `${quote(name)} is not a locale. Write one such as en-US, en-GB, de-DE or ja-JP.`,
    );
  }
  const parts = new Intl.DateTimeFormat(tag).formatToParts(0).map(({ type }) => type);
  const first = parts.find((type) => type === "year" || type === "month" || type === "day");
  return {
    decimalMark: new Intl.NumberFormat(tag).format(0.5).includes(",") ? "," : ".",
    dateOrder: first === "year" ? "ymd" : first === "month" ? "mdy" : "dmy",
  };
}

import { createRequire } from "node:module";
import { MathError } from "../errors.ts";
import { DAY_MS, dayNumber } from "./date.ts";

/** A country's national holidays. Both functions refuse a day outside the years that are known. */
export interface Holidays {
  nameOf(day: number): string | undefined;
  between(first: number, last: number): number[];
}

type Table = Readonly<Record<string, { readonly name: string }>>;

let japan: Holidays | undefined;

function loadJapan(): Holidays {
  const { holidays } = createRequire(import.meta.url)("@holiday-jp/holiday_jp") as { holidays: Table };
  const names = new Map(Object.entries(holidays).map(([iso, { name }]) => [Date.parse(iso) / DAY_MS, name]));
  const days = [...names.keys()];
  const years = Object.keys(holidays).map((iso) => Number.parseInt(iso, 10));
  const [firstYear, lastYear] = [Math.min(...years), Math.max(...years)];
  const [firstDay, lastDay] = [dayNumber(firstYear, 1, 1), dayNumber(lastYear, 12, 31)];

  function requireKnown(first: number, last: number): void {
    if (first >= firstDay && last <= lastDay) return;
    throw new MathError(
      "date_range",
      `Japanese holidays are known from ${firstYear} to ${lastYear} only. Keep to those years, or leave out "JP".`,
    );
  }

  return {
    nameOf(day: number): string | undefined {
      requireKnown(day, day);
      return names.get(day);
    },
    between(first: number, last: number): number[] {
      requireKnown(first, last);
      return days.filter((day) => day >= first && day <= last);
    },
  };
}

export function holidaysOf(country: string): Holidays {
  if (!/^(jp|jpn|japan|日本)$/i.test(country)) {
    throw new MathError(
      "unknown_country",
      `Holidays are known for "JP" only, not "${country}". Pass a list of dates for other days off.`,
    );
  }
  japan ??= loadJapan();
  return japan;
}

import { createRequire } from "node:module";
import { MathError } from "../errors.ts";
import { DAY_MS, dayNumber } from "./date.ts";

/** The days off of one country, beyond weekends. */
export interface Holidays {
  /** The name of the holiday on a day. Refuses a day outside the years that are known. */
  nameOf(day: number): string | undefined;
}

type Table = Readonly<Record<string, { readonly name: string }>>;

let japan: Holidays | undefined;

function loadJapan(): Holidays {
  const { holidays } = createRequire(import.meta.url)("@holiday-jp/holiday_jp") as { holidays: Table };
  const names = new Map(Object.entries(holidays).map(([iso, { name }]) => [Date.parse(iso) / DAY_MS, name]));
  const years = Object.keys(holidays).map((iso) => Number.parseInt(iso, 10));
  const [firstYear, lastYear] = [Math.min(...years), Math.max(...years)];
  const [firstDay, lastDay] = [dayNumber(firstYear, 1, 1), dayNumber(lastYear, 12, 31)];
  return {
    nameOf(day: number): string | undefined {
      if (day >= firstDay && day <= lastDay) return names.get(day);
      throw new MathError(
        "date_range",
        `Japanese holidays are known from ${firstYear} to ${lastYear} only. Keep to those years, or leave out "JP".`,
      );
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

import { MathError } from "../errors.ts";
import { type CalendarDate, dateOf, dayNumber, formatDate, partsOf } from "./date.ts";

interface Era {
  readonly name: string;
  readonly letter: string;
  readonly firstYear: number;
  readonly firstDay: number;
}

/** Latest first. Meiji counts from 1868, but its dates were lunar until 1873. */
const ERAS: readonly Era[] = [
  { name: "令和", letter: "R", firstYear: 2019, firstDay: dayNumber(2019, 5, 1) },
  { name: "平成", letter: "H", firstYear: 1989, firstDay: dayNumber(1989, 1, 8) },
  { name: "昭和", letter: "S", firstYear: 1926, firstDay: dayNumber(1926, 12, 25) },
  { name: "大正", letter: "T", firstYear: 1912, firstDay: dayNumber(1912, 7, 30) },
  { name: "明治", letter: "M", firstYear: 1868, firstDay: dayNumber(1873, 1, 1) },
];

export const ERA_NAME = ERAS.map(({ name }) => name).join("|");

function eraOf(date: CalendarDate): Era {
  const era = ERAS.find(({ firstDay }) => date.day >= firstDay);
  if (era) return era;
  throw new MathError(
    "date_range",
    "Japanese dates before 明治6年1月1日 (1873-01-01) were lunar, and are not converted.",
  );
}

/** 令和9年1月2日 */
export function formatEraDate(date: CalendarDate): string {
  const { name, firstYear } = eraOf(date);
  const { year, month, day } = partsOf(date);
  return `${name}${year === firstYear ? "元" : year - firstYear + 1}年${month}月${day}日`;
}

/** 令和9年, or both names of a year in which the era changed. */
export function formatEraYear(year: number): string {
  const ends = [dateOf(year, 1, 1), dateOf(year, 12, 31)].map((date) => formatEraDate(date).replace(/年.*/, "年"));
  return [...new Set(ends)].join("・");
}

function eraNamed(written: string): Era {
  const era = ERAS.find(({ name, letter }) => written === name || written.toUpperCase() === letter);
  if (era) return era;
  throw new MathError("invalid_date", `${written} is not an era. Write ${ERAS.map(({ name }) => name).join(", ")}.`);
}

function yearIn({ firstYear }: Era, year: string): number {
  return firstYear + (year === "元" ? 0 : Number(year) - 1);
}

/** 2027 for 令和 and 9. A year outside the era is refused. */
export function westernYear(eraName: string, year: string): number {
  const era = eraNamed(eraName);
  const western = yearIn(era, year);
  const nextEra = ERAS[ERAS.indexOf(era) - 1];
  if (western >= era.firstYear && western <= (nextEra?.firstYear ?? western)) return western;
  throw new MathError("invalid_date", `${era.name} has no year ${year}. Counted on, that year is ${western}.`);
}

/** The date in an era given by its name or its letter. A day outside the era is refused. */
export function eraDate(eraName: string, year: string, month: number, day: number): CalendarDate {
  const era = eraNamed(eraName);
  const date = dateOf(yearIn(era, year), month, day);
  if (eraOf(date) === era) return date;
  throw new MathError(
    "invalid_date",
    `${era.name}${year}年${month}月${day}日 falls outside that era. Write ${formatEraDate(date)} or ${formatDate(date)}.`,
  );
}

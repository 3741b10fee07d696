// From a value to what the user sees. Call these inside `refine`, since printing decides digits.
import { charge } from "../budget.ts";
import { formatDate } from "../dates/date.ts";
import { type Fields, hasUnit, isDate, isFields, isList, type List, type Value } from "../functions/value.ts";
import { type Printed, print } from "../number/index.ts";
import { tidy } from "../units/tidy.ts";
import { measured } from "./plain-form.ts";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

export interface Presented {
  readonly result: Json;
  /** Whether `result` is the whole value. */
  readonly exact: boolean;
  readonly fraction?: string | undefined;
  readonly unit?: string | undefined;
  /** For people, with the unit: "40.2648532569792 mi". */
  readonly text: string;
  /** Says what was left out of a long list. */
  readonly warning?: string | undefined;
}

/** The characters that the items of a list may take, so that a reply stays within what clients accept. */
const ROOM = 10_500;

interface Page {
  readonly digits: number;
  room: number;
  isCut: boolean;
}

export function present(value: Value, digits: number): Presented {
  const page = { digits, room: ROOM, isCut: false };
  const presented = presentOn(page, value);
  if (!page.isCut) return presented;
  const length = isList(value) ? ` of ${value.length} items` : "";
  return {
    ...presented,
    exact: false,
    warning: `The list${length} was shortened. Take a part of it with nth(), or summarise it.`,
  };
}

function presentOn(page: Page, value: Value): Presented {
  if (typeof value === "boolean") return { result: value, exact: true, text: String(value) };
  if (typeof value === "string") return presentText(value);
  if (isList(value)) return presentList(page, value);
  if (isFields(value)) return presentFields(page, value);
  if (isDate(value)) return presentText(formatDate(value));
  if (!hasUnit(value)) return presentNumber(print(value, page.digits), undefined);
  const { magnitude, unit } = tidy(value);
  return presentNumber(print(magnitude, page.digits), unit.label || undefined);
}

function presentText(text: string): Presented {
  // Escapes can make JSON several times as long as the text.
  const fits = JSON.stringify(text).length <= ROOM;
  const shown = fits ? text : `${text.slice(0, ROOM / 6)}…`;
  return { result: shown, exact: fits, text: shown };
}

function presentNumber({ json, exact, fraction, text }: Printed, unit: string | undefined): Presented {
  return { result: json, exact, fraction, unit, text: unit ? measured(text, unit) : text };
}

/** A unit that the other items do not share goes into the item itself. */
function standingAlone({ result, unit, text }: Presented): Json {
  return unit ? text : result;
}

function presentList(page: Page, list: List): Presented {
  const items: Presented[] = [];
  for (const value of list) {
    charge(2000);
    const item = page.isCut ? undefined : presentOn(page, value);
    page.room -= item && !isList(value) ? item.text.length + 4 : 4;
    // A row that was itself cut stays, so that a wide matrix shows something.
    if (item && (page.room >= 0 || isList(value))) items.push(item);
    page.isCut ||= page.room < 0;
    if (page.isCut) break;
  }
  const unit = items.every((item) => item.unit === items[0]?.unit) ? items[0]?.unit : undefined;
  const fractions =
    items.every((item) => item.exact || item.fraction) && items.some((item) => item.fraction) && !page.isCut;
  const fraction = fractions ? `[${items.map((item) => item.fraction ?? String(item.text)).join(", ")}]` : undefined;
  return {
    result: items.map((item) => (unit ? item.result : standingAlone(item))),
    exact: items.every((item) => item.exact),
    fraction:
      fraction && fraction.length <= LONGEST_FRACTIONS && items.every((item) => !item.unit) ? fraction : undefined,
    unit,
    text: `[${[...items.map((item) => item.text), ...(items.length < list.length ? ["…"] : [])].join(", ")}]`,
  };
}

const LONGEST_FRACTIONS = 300;

function presentFields(page: Page, { fields }: Fields): Presented {
  const entries = Object.entries(fields).map(([name, value]) => ({ name, item: presentOn(page, value) }));
  return {
    result: Object.fromEntries(entries.map(({ name, item }) => [name, standingAlone(item)])),
    exact: entries.every(({ item }) => item.exact),
    text: `{${entries.map(({ name, item }) => `${name}: ${item.text}`).join(", ")}}`,
  };
}

import { scaleLinear, scaleLog, scaleUtc } from "d3-scale";
import type { Range } from "./chart.ts";

export interface Tick {
  readonly value: number;
  /** Absent on a minor tick. */
  readonly text?: string;
  readonly exponent?: string;
}

const DAY_MS = 86_400_000;

export function linearTicks(range: Range, count: number, wholeNumbers: boolean): Tick[] {
  const largest = Math.max(...range.map(Math.abs));
  const scale = scaleLinear().domain(range);
  const isYears = range[0] >= 1000 && range[1] <= 2200;
  const values = scale.ticks(count).filter((value) => !wholeNumbers || Number.isInteger(value));
  const format = scale.tickFormat(count, largest >= 1e12 || largest < 1e-4 ? "e" : wholeNumbers ? ",d" : ",f");
  return values.map((value) => {
    const [digits = "", power] = value === 0 ? ["0"] : format(value).split("e");
    return power === undefined
      ? { value, text: isYears ? digits.replace(",", "") : digits }
      : timesTen(value, digits, power);
  });
}

export function percentTicks(range: Range, count: number): Tick[] {
  const scale = scaleLinear().domain(range);
  const format = scale.tickFormat(count, "%");
  return scale.ticks(count).map((value) => ({ value, text: format(value) }));
}

function timesTen(value: number, digits: string, power: string): Tick {
  return { value, text: digits === "1" ? "10" : `${digits}×10`, exponent: power.replace("+", "").replace("-", "−") };
}

export function logTicks(range: Range, count: number): Tick[] {
  const decades = Math.log10(range[1] / range[0]);
  if (decades < 1) return linearTicks(range, count, false);
  const inFull = range[0] >= 1e-4 && range[1] <= 1e6;
  return scaleLog()
    .domain(range)
    .ticks(count)
    .map((value) => {
      const [digit = "", power = ""] = value.toExponential(0).split("e");
      if (!(decades <= 2 ? "125" : "1").includes(digit)) return { value };
      if (inFull) return { value, text: value.toLocaleString("en", { maximumSignificantDigits: 1 }) };
      return timesTen(value, digit, power);
    });
}

/** ISO dates, cut to the part that differs from tick to tick. */
export function timeTicks(range: Range, count: number, wholeDays: boolean): Tick[] {
  const values = scaleUtc()
    .domain(range)
    .ticks(wholeDays ? Math.min(count, Math.ceil((range[1] - range[0]) / DAY_MS)) : count)
    .map(Number);
  const stamps = values.map((value) => new Date(value).toISOString());
  const ends = [4, 7, 10, 16, 19];
  const end = ends.find((at) => stamps.every((stamp) => "0000-01-01T00:00:00.000Z".endsWith(stamp.slice(at)))) ?? 23;
  return stamps.map((stamp, index) => {
    const isSameDay = end > 10 && stamps[index - 1]?.startsWith(stamp.slice(0, 10));
    return {
      value: values[index] as number,
      text: stamp.slice(isSameDay ? 11 : end > 10 ? 5 : 0, end).replace("T", " "),
    };
  });
}

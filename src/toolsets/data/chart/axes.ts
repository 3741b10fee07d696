import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Axis, type Chart, extent, type Point, pointsOf, type Range } from "./chart.ts";
import { linearTicks, logTicks, percentTicks, type Tick, timeTicks } from "./ticks.ts";

/** An axis with its ends and ticks decided. */
export interface Ruler {
  readonly range: Range;
  readonly ticks: readonly Tick[];
  /** From 0 at the low end to 1 at the high end. */
  share(value: number): number;
}

const DAY_MS = 86_400_000;
const TICK_COUNT = 7;
/** Keeps a dot at the data's edge off the frame. */
const PADDING = 0.03;

export function rulersOf(chart: Chart): { x: Ruler; y: Ruler } {
  const points = ([] as Point[]).concat(...chart.series.map(pointsOf));
  const hasBars = chart.kind === "bar" || chart.kind === "histogram";
  const halfBin = (chart.binWidth ?? 0) / 2;
  const [left, right] = extent(points, ({ x }) => x);
  const [bottom, top] = extent(points, ({ y }) => y);

  const xData = chart.kind === "histogram" ? ([left - halfBin, right + halfBin] as const) : ([left, right] as const);
  const xRange = bounded("x", chart.x, padded(chart.x, xData));
  // A bar's length is its value, so it starts at zero.
  const yData: Range = hasBars && chart.y.scale !== "log" ? [Math.min(bottom, 0), Math.max(top, 0)] : [bottom, top];
  const yPadded = padded(chart.y, yData, hasBars);
  const yRange = bounded("y", chart.y, chart.kind === "curve" ? yPadded : rounded(chart.y, yData, yPadded));

  const step = chart.x.scale === "time" ? DAY_MS : 1;
  const wholeX = chart.kind !== "curve" && chart.kind !== "histogram" && points.every(({ x }) => x % step === 0);
  const wholeY = chart.kind !== "curve" && points.every(({ y }) => Number.isInteger(y));
  return { x: ruler(chart.x, xRange, wholeX), y: ruler(chart.y, yRange, wholeY) };
}

function padded({ scale, categories }: Axis, [low, high]: Range, stopsAtZero = false): Range {
  if (categories) return [-0.5, categories.length - 0.5];
  if (scale === "log") {
    const factor = low === high ? 2 : (high / low) ** PADDING;
    return [low / factor, high * factor];
  }
  const margin = (high - low) * PADDING || (scale === "time" ? DAY_MS : Math.abs(low) / 10 || 1);
  return [stopsAtZero && low === 0 ? 0 : low - margin, stopsAtZero && high === 0 && low < 0 ? 0 : high + margin];
}

/** Out to the next tick beyond the data, and at least as far as the padding. */
function rounded(axis: Axis, data: Range, [least, most]: Range): Range {
  const [low = 0, high = 0] = scaleOf(axis, data).nice(TICK_COUNT).domain();
  return [Math.min(low, least), Math.max(high, most)];
}

function scaleOf({ scale }: Axis, range: Range): ScaleContinuousNumeric<number, number> {
  return (scale === "log" ? scaleLog() : scaleLinear()).domain(range);
}

function bounded(name: string, { min, max, scale }: Axis, fitted: Range): Range {
  const [low, high] = [min ?? fitted[0], max ?? fitted[1]];
  if (!(low < high && Number.isFinite(high - low))) {
    throw new ToolError(
      "invalid_range",
      `The ${name} axis would run from ${low} to ${high}. Put ${name}_min below ${name}_max.`,
    );
  }
  if (scale === "log" && low <= 0) throw new ToolError("invalid_range", `A log axis needs ${name}_min above 0.`);
  return [low, high];
}

function ruler(axis: Axis, range: Range, whole: boolean): Ruler {
  return { range, ticks: ticksOf(axis, range, whole), share: scaleOf(axis, range) };
}

function ticksOf({ scale, categories = [], isPercent }: Axis, range: Range, whole: boolean): Tick[] {
  switch (scale) {
    case "linear":
      return isPercent
        ? percentTicks(range, TICK_COUNT)
        : linearTicks(range, TICK_COUNT, whole && range[1] - range[0] >= 1);
    case "log":
      return logTicks(range, TICK_COUNT + 3);
    case "time":
      return timeTicks(range, TICK_COUNT, whole);
    case "category":
      return categories.map((text, value) => ({ value, text }));
  }
}

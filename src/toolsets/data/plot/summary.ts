// The picture in words, for a model that cannot see it.

import { abridge } from "../../../tool/abridge.ts";
import type { Ruler } from "../chart/axes.ts";
import { type Axis, type Chart, extent, type Point, pointsOf, type Series } from "../chart/chart.ts";
import { counted, quote } from "../table/wording.ts";
import type { Figure } from "./request.ts";

const NAMES: Readonly<Record<Chart["kind"], string>> = {
  curve: "Graph",
  line: "Line chart",
  scatter: "Scatter plot",
  bar: "Bar chart",
  histogram: "Histogram",
};
const MOST_LISTED = 24;

export function roughly(value: number, digits = 4): string {
  return String(Number(value.toPrecision(digits)));
}

export function summarise({ chart, unbounded }: Figure, rulers: { x: Ruler; y: Ruler }): string {
  const axes = (["x", "y"] as const).map((name) => {
    const axis = chart[name];
    const extent = axis.categories
      ? counted(axis.categories.length, "label")
      : rulers[name].range.map((end) => say(axis, end, 4)).join(" to ");
    return `${name} axis${axis.label && axis.label !== name ? ` ${quote(axis.label)}` : ""}: ${extent}${axis.scale === "log" ? ", logarithmic" : ""}`;
  });
  return [
    `${NAMES[chart.kind]}${chart.title ? ` ${quote(chart.title)}` : ""}. ${axes.join("; ")}.`,
    ...chart.series.map(
      (series) => `- ${abridge(series.name, 80)}: ${course(chart, series, !unbounded?.has(series.name))}`,
    ),
  ].join("\n");
}

function say({ scale, categories }: Axis, value: number, digits: number): string {
  if (categories) return abridge(categories[value] ?? "", 24);
  if (scale !== "time") return roughly(value, digits);
  return new Date(value)
    .toISOString()
    .slice(0, digits < 15 ? 10 : 16)
    .replace("T00:00", "");
}

function course(chart: Chart, series: Series, isBounded: boolean): string {
  const points = pointsOf(series);
  if (points.length === 0) return "nothing to draw";
  if (chart.kind === "curve") {
    const [, size] = extent(points, ({ y }) => Math.abs(y));
    return `roughly, ${landmarks(points, isBounded, (point) => onCurve(chart, point, size))}`;
  }

  const half = (chart.binWidth ?? 0) / 2;
  const place = ({ x }: Point): string =>
    half ? `${roughly(x - half, 12)} to under ${roughly(x + half, 12)}` : say(chart.x, x, 15);
  if (points.length <= MOST_LISTED) return points.map((point) => `${place(point)}: ${roughly(point.y, 15)}`).join("; ");
  const at = (point: Point): string =>
    `${roughly(point.y, 15)} at ${chart.x.categories || half ? "" : "x = "}${place(point)}`;
  const marks = chart.kind === "line" ? landmarks(points, true, at) : extremes(points, at);
  return `${counted(points.length, half ? "bin" : "point")}; ${marks}`;
}

/** A curve is known only at its samples, which miss 0 by a hair and come as near a pole as they can. */
function onCurve({ x: xAxis, y: yAxis }: Chart, { x, y }: Point, size: number): string {
  const isNearZero = xAxis.scale !== "log" && Math.abs(x) < 1e-7 * ((xAxis.max ?? 0) - (xAxis.min ?? 0));
  const isNoise = yAxis.scale !== "log" && Math.abs(y) < 1e-12 * Math.min(1, size);
  const isOffAxis = y < (yAxis.min ?? y) || y > (yAxis.max ?? y);
  return `${isOffAxis ? "a value off the axis" : roughly(isNoise ? 0 : y)} at x = ${roughly(isNearZero ? 0 : x)}`;
}

function landmarks(points: readonly Point[], isBounded: boolean, at: (point: Point) => string): string {
  const ends = `starts with ${at(points[0] as Point)}; ends with ${at(points.at(-1) as Point)}`;
  return isBounded ? `${ends}; ${extremes(points, at)}` : ends;
}

function extremes(points: readonly Point[], at: (point: Point) => string): string {
  const lowest = points.reduce((best, point) => (point.y < best.y ? point : best));
  const highest = points.reduce((best, point) => (point.y > best.y ? point : best));
  return `lowest ${at(lowest)}; highest ${at(highest)}`;
}

import { type Chart, type Point, pointsOf, type Series } from "./chart.ts";
import { element, pixels } from "./markup.ts";

/** From the data's values to the picture's pixels. */
export interface Projection {
  x(value: number): number;
  y(value: number): number;
  /** Where bars stand. */
  readonly baseline: number;
}

/** Okabe and Ito's colours, which people with any common colour blindness can tell apart. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999"];
/** Series also differ by dash or shape, for print in grey. */
const DASHES = [undefined, undefined, undefined, "7 4", "2 4", "10 4 2 4"];
const SHAPES: readonly ((size: number) => string)[] = [
  (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  (r) => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
  (r) => `m0 ${-r - 1}l${r + 1} ${2 * r + 1}h${-2 * r - 2}z`,
  (r) => `m0 ${-r - 1}l${r + 1} ${r + 1}l${-r - 1} ${r + 1}l${-r - 1} ${-r - 1}z`,
];
const MOST_DOTS_ON_A_LINE = 40;
const CROWDED = 2000;
const BARS_SHARE_OF_BAND = 0.76;
const WIDEST_BAR = 110;

export function drawSeries(chart: Chart, series: Series, index: number, to: Projection): string {
  const points = pointsOf(series);
  const project = ({ x, y }: Point): Point => ({ x: to.x(x), y: to.y(y) });
  switch (chart.kind) {
    case "curve":
    case "line": {
      const strokes = series.strokes.map((stroke) => thinLine(stroke.map(project)));
      const dotted = chart.kind === "line" && points.length <= MOST_DOTS_ON_A_LINE;
      return (
        lines(strokes, index) + dots(strokes.filter((stroke) => dotted || stroke.length === 1).flat(), index, 3, 1)
      );
    }
    case "scatter":
      return points.length > CROWDED ? specks(points, index, to) : dots(points.map(project), index, 3.5, 0.8);
    case "bar":
    case "histogram": {
      const band = to.x(chart.binWidth ?? 1) - to.x(0);
      const share = band / chart.series.length;
      const width = chart.kind === "bar" ? Math.min(WIDEST_BAR, share * BARS_SHARE_OF_BAND) : share;
      const offset = width * (index - chart.series.length / 2);
      return bars(points.map(project), index, { width, offset, baseline: to.baseline });
    }
  }
}

/** The series' mark in the legend, 22 pixels wide. */
export function drawSwatch({ kind }: Chart, index: number, { x, y }: Point): string {
  if (kind === "scatter") return dots([{ x: x + 11, y }], index, 4, 1);
  if (kind === "bar" || kind === "histogram")
    return bars([{ x, y: y - 6 }], index, { width: 14, offset: 6, baseline: y + 6 });
  return lines([[0, 22].map((along) => ({ x: x + along, y }))], index);
}

function lines(strokes: readonly (readonly Point[])[], index: number): string {
  return element("path", {
    d: strokes.map((stroke) => `M${stroke.map(position).join("L")}`).join(""),
    fill: "none",
    stroke: COLOURS[index],
    "stroke-width": 2,
    "stroke-linejoin": "round",
    "stroke-dasharray": DASHES[index % DASHES.length],
  });
}

function dots(points: readonly Point[], index: number, radius: number, opacity: number): string {
  const shape = SHAPES[index % SHAPES.length]?.(radius);
  const paths = points.map((point) => element("path", { d: `M${position(point)}${shape}` }));
  return element("g", { fill: COLOURS[index], "fill-opacity": opacity }, paths.join(""));
}

/** A crowd of points, as cells of a grid that darken with their count. The cost of drawing stays bounded. */
function specks(points: readonly Point[], index: number, to: Projection): string {
  const [side, columns, shades] = [3, 4096, 6];
  const counts = new Map<number, number>();
  for (const point of points) {
    const x = to.x(point.x);
    const y = to.y(point.y);
    if (x < 0 || y < 0 || x >= columns * side) continue;
    const cell = Math.floor(y / side) * columns + Math.floor(x / side);
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  let most = 2;
  for (const count of counts.values()) most = Math.max(most, count);
  const paths = Array.from({ length: shades }, () => "");
  for (const [cell, count] of counts) {
    const shade = Math.round(((shades - 1) * Math.log(count)) / Math.log(most));
    paths[shade] += `M${(cell % columns) * side} ${Math.floor(cell / columns) * side}h${side}v${side}h-${side}z`;
  }
  const shaded = paths.map((d, shade) => element("path", { d, "fill-opacity": 0.35 + (0.6 * shade) / (shades - 1) }));
  return element("g", { fill: COLOURS[index], "shape-rendering": "crispEdges" }, ...shaded);
}

function bars(
  tops: readonly Point[],
  index: number,
  shape: { width: number; offset: number; baseline: number },
): string {
  const gap = Math.min(1, shape.width / 10);
  const outline = ({ x, y }: Point): string =>
    `M${position({ x: x + shape.offset + gap / 2, y })}h${pixels(shape.width - gap)}V${pixels(shape.baseline)}h${-pixels(shape.width - gap)}z`;
  return element("path", { d: tops.map(outline).join(""), fill: COLOURS[index] });
}

/** Of the points in one column of pixels, the first, lowest, highest and last draw the same line as all of them. */
function thinLine(points: readonly Point[]): Point[] {
  const kept: Point[] = [];
  for (let start = 0, end = 0; start < points.length; start = end) {
    const first = points[start] as Point;
    let [low, high] = [start, start];
    for (; end < points.length && Math.floor((points[end] as Point).x) === Math.floor(first.x); end++) {
      if ((points[end] as Point).y < (points[low] as Point).y) low = end;
      if ((points[end] as Point).y > (points[high] as Point).y) high = end;
    }
    for (const index of new Set([start, Math.min(low, high), Math.max(low, high), end - 1]))
      kept.push(points[index] as Point);
  }
  return kept;
}

function position({ x, y }: Point): string {
  return `${pixels(x)} ${pixels(y)}`;
}

import { wallClock } from "../../../math/dates/date.ts";
import { asMeasure, isDate, isReal, type Value } from "../../../math/functions/value.ts";
import { present } from "../../../math/language/present.ts";
import { DEFAULT_DIGITS, toNumber } from "../../../math/number/index.ts";
import { asQuantity } from "../../../math/units/quantity.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Axis, type Chart, cutAtGaps, type Point, type Series } from "../chart/chart.ts";
import { Formula } from "../query/formula.ts";
import { type Group, groupRows, valueOfGroup } from "../query/groups.ts";
import { splitPhrases } from "../query/phrases.ts";
import type { Selection } from "../query/select.ts";
import { listColumns } from "../table/names.ts";
import { compareLabels } from "../table/text-column.ts";
import { counted } from "../table/wording.ts";
import { histogram } from "./histogram.ts";
import { checkSeriesCount, invalid, type PlotRequest, requestedAxis } from "./request.ts";

/** One series before its x values have a place on an axis. `y` is undefined where a cell is empty. */
interface Trace {
  readonly name: string;
  readonly xs: readonly Value[];
  readonly ys: readonly (number | undefined)[];
}

const MOST_BARS = 400;

/** Call it inside `refine`. */
export function tableChart(request: PlotRequest, selection: Selection): Chart {
  const { cursor } = selection;
  const formulas = (texts: readonly string[], role: "key" | "amount"): Formula[] =>
    texts.flatMap(splitPhrases).map((phrase) => new Formula(phrase, role, cursor));
  if (request.y && request.expressions) throw invalid("With a table, give every series in y, and no expressions.");
  const asked = request.y ?? request.expressions ?? [];
  if (request.x === undefined && (request.kind !== "histogram" || asked.length === 0)) {
    throw invalid(`Give x, and y to go with it. ${listColumns(cursor.table.columns)}`);
  }
  const groups = groupRows(selection, formulas([request.group_by ?? ""], "key"));
  const ys = formulas(
    request.kind === "histogram" && request.x ? [request.x] : asked.length > 0 ? asked : ["count()"],
    "amount",
  );
  checkSeriesCount(groups.length * ys.length);
  const pairs = groups.flatMap((group) => ys.map((y) => ({ group, y, name: seriesName(group, y, ys.length) })));
  const yLabel = ys.length === 1 ? ys[0]?.label : undefined;

  if (request.kind === "histogram") {
    const samples = pairs.map(({ name, y, group }) => ({
      name,
      values: heightsOf(y, group.positions, selection).filter((value) => value !== undefined),
    }));
    return histogram(samples, request, yLabel);
  }
  const [x] = formulas([request.x ?? ""], "key") as [Formula];
  const traces = pairs.map(({ name, y, group }) => ({ name, ...traceOf(x, y, group, selection) }));
  for (const formula of [x, ...ys]) formula.noteWarnings();
  const chart = arrange(traces, request, { x: x.label, y: yLabel }, cursor.notes);
  const isPercent = ys.every(({ bound }) => bound.cell && bound.reads[0]?.reading.unit === "%");
  return { ...chart, y: { ...chart.y, isPercent } };
}

function seriesName({ keys }: Group, y: Formula, count: number): string {
  return [...keys.map(labelOf), ...(count > 1 || keys.length === 0 ? [y.label] : [])].join(", ");
}

function labelOf(key: Value | undefined): string {
  return key === undefined ? "(empty)" : present(key, DEFAULT_DIGITS).text;
}

function heightOf(value: Value | undefined, { label }: Formula): number | undefined {
  if (value === undefined) return undefined;
  const height = toNumber(isReal(value) ? value : asQuantity(asMeasure(value, label)).magnitude);
  if (Math.abs(height) <= 1e300) return height;
  throw invalid(`${label} has a value too large to draw.`);
}

function heightsOf(y: Formula, positions: readonly number[], { cursor }: Selection): (number | undefined)[] {
  return positions.map((position) => {
    const height = heightOf(y.inRow(position, positions), y);
    if (height !== undefined) cursor.use(position);
    return height;
  });
}

/** A point for each row, or for each x if y is a summary such as sum(amount). */
function traceOf(x: Formula, y: Formula, { positions }: Group, selection: Selection): Omit<Trace, "name"> {
  if (!y.bound.perRow) {
    const groups = groupRows({ ...selection, positions }, [x]);
    const named = groups.filter(({ keys }) => keys[0] !== undefined);
    return {
      xs: named.map(({ keys }) => keys[0] as Value),
      ys: named.map((group) => heightOf(valueOfGroup(y, group, selection), y)),
    };
  }
  const xs = positions.map((position) => x.inRow(position, positions));
  const placed = positions.filter((_, at) => xs[at] !== undefined);
  return { xs: xs.filter((value) => value !== undefined), ys: heightsOf(y, placed, selection) };
}

function arrange(
  traces: readonly Trace[],
  request: PlotRequest,
  labels: { x: string; y?: string },
  notes: Set<string>,
): Chart {
  const every = (test: (value: Value) => boolean): boolean => traces.every(({ xs }) => xs.every(test));
  const isTime = every(isDate);
  const isNumeric = isTime || every(isReal);
  const kind =
    request.kind ??
    (!isNumeric ? "bar" : isTime || traces.every(({ xs }) => isRising(xs.map(placeOf))) ? "line" : "scatter");
  const y = requestedAxis(request, "y", labels.y);
  const categories = kind === "bar" || !isNumeric ? categoriesOf(traces, isNumeric) : undefined;
  const x: Axis = categories
    ? { label: request.x_label ?? labels.x, scale: "category", categories: [...categories.keys()] }
    : requestedAxis(request, "x", labels.x, isTime);

  const series = traces.map(({ name, xs, ys }): Series => {
    const points = xs.map((value, at) => ({
      x: categories?.get(labelOf(value)) ?? placeOf(value),
      y: ys[at] ?? Number.NaN,
    }));
    if (kind !== "scatter") points.sort((a, b) => a.x - b.x);
    if (kind === "bar" && !isRising(points.map((point) => point.x))) {
      throw invalid(
        `Several rows have the same ${labels.x}, and would share a bar. Give y as sum(…), mean(…) or count().`,
      );
    }
    const offAxis = (point: Point): boolean =>
      (x.scale === "log" && point.x <= 0) || (y.scale === "log" && point.y <= 0);
    const lost = points.filter(offAxis).length;
    if (lost > 0) notes.add(`${name}: ${counted(lost, "point")} not above 0 cannot be on a log axis.`);
    return {
      name,
      strokes: cutAtGaps(
        lost > 0 ? points.map((point) => (offAxis(point) ? { ...point, y: Number.NaN } : point)) : points,
      ),
    };
  });
  if (series.every(({ strokes }) => strokes.length === 0))
    throw new ToolError("nothing_to_plot", ["No row has both an x and a y to draw.", ...notes].join(" "));
  return { kind, title: request.title, x, y, series };
}

function placeOf(value: Value): number {
  return isDate(value) ? wallClock(value) : isReal(value) ? toNumber(value) : 0;
}

function isRising(xs: readonly number[]): boolean {
  return xs.every((x, at) => at === 0 || x > (xs[at - 1] as number));
}

/** Each label's place on the axis. */
function categoriesOf(traces: readonly Trace[], isNumeric: boolean): Map<string, number> {
  const values = [...new Set(([] as Value[]).concat(...traces.map(({ xs }) => xs)))];
  if (isNumeric) values.sort((a, b) => placeOf(a) - placeOf(b));
  const labels = [...new Set(values.map(labelOf))];
  if (labels.length > MOST_BARS) {
    throw invalid(
      `x has ${labels.length} different values, and at most ${MOST_BARS} fit. Pick some with where, or use coarser ones such as yearmonth(date).`,
    );
  }
  // One series may lack 2027-02, which the next has. But 4月 to 3月, a business year, keeps its order.
  const rises = ({ xs }: Trace): boolean =>
    xs.every((x, at) => at === 0 || compareLabels(labelOf(xs[at - 1]), labelOf(x)) <= 0);
  if (!isNumeric && labels.every((label) => /^\d/.test(label)) && traces.every(rises)) labels.sort(compareLabels);
  return new Map(labels.map((label, place) => [label, place]));
}

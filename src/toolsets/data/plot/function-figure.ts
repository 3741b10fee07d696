import { asMeasure } from "../../../math/functions/value.ts";
import { run } from "../../../math/language/evaluate.ts";
import { parse } from "../../../math/language/parse/program.ts";
import { showingPlace } from "../../../math/language/places.ts";
import { Session } from "../../../math/language/scope.ts";
import type { Real } from "../../../math/number/index.ts";
import { asQuantity } from "../../../math/units/quantity.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { extent, type Range } from "../chart/chart.ts";
import { splitAtCommas } from "../query/phrases.ts";
import { listSome } from "../table/wording.ts";
import { type Curve, FINE_STEPS, traceCurve } from "./curve.ts";
import { checkSeriesCount, type Figure, invalid, type PlotRequest, requestedAxis } from "./request.ts";
import { roughly } from "./summary.ts";

const LEFT_SIDE = /^\s*(?:y|[a-z]\w*\(x\))\s*=(?!=)(?![^;\n]*[;\n])/i;
const HEADROOM = 0.04;

export function functionFigure(request: PlotRequest): Figure {
  const sources = (request.expressions ?? request.y ?? []).flatMap(splitAtCommas);
  if (sources.length === 0) throw invalid('Give expressions such as ["sin(x)"], or a table as file or csv.');
  if (request.kind && request.kind !== "line")
    throw invalid(`A ${request.kind} chart needs a table: give file or csv.`);
  checkSeriesCount(sources.length);
  const x = requestedAxis(request, "x", "x");
  const y = requestedAxis(request, "y", undefined);
  const range = x.scale === "log" ? logRange(x.min, x.max) : linearRange(x.min, x.max);

  const logAxes = { x: x.scale === "log", y: y.scale === "log" };
  const series = sources.map((name) => ({ name, ...trace(name, range, logAxes, request.now) }));
  const [low, high] = extent(
    series.flatMap(({ view }) => view),
    (end) => end,
  );
  const poles = series.filter(({ hasPole }) => hasPole);
  const margin = logAxes.y ? 0 : (high - low) * HEADROOM;
  const view =
    poles.length > 0 && low < high
      ? { min: y.min ?? Math.min(low - margin, y.max ?? low), max: y.max ?? high + margin }
      : {};
  return {
    chart: {
      kind: "curve",
      title: request.title,
      x: { ...x, min: range[0], max: range[1] },
      y: { ...y, ...view },
      series,
    },
    notes: series.flatMap((each) => notesOn(each, range, logAxes.x)),
    unbounded: new Set(poles.map(({ name }) => name)),
  };
}

function linearRange(min: number | undefined, max: number | undefined): Range {
  const low = min ?? (max === undefined || max > -10 ? -10 : max - 20);
  return [low, max ?? (low < 10 ? 10 : low + 20)];
}

function logRange(min: number | undefined, max: number | undefined): Range {
  if (max !== undefined && max <= 0) throw invalid("A log axis needs x_max above 0.");
  const low = min ?? (max ?? 1000) / 10_000;
  return [low, max ?? low * 10_000];
}

function trace(
  source: string,
  range: Range,
  logAxes: { x: boolean; y: boolean },
  now: number,
): Curve & { warnings: string[] } {
  const expression = source.replace(LEFT_SIDE, "");
  return showingPlace(expression, () => {
    const program = parse(expression, { variables: ["x"] });
    let at: Real | undefined;
    const session = new Session(() => at, now);
    // x is a formula's variable, so sin(10) is no sign of degrees. A range as wide as a right angle is.
    if (range[1] - range[0] < 90) session.openFormulas++;
    const units = new Set<string>();
    const f = (x: Real): Real => {
      at = x;
      session.variables.clear();
      const { magnitude, unit } = asQuantity(asMeasure(run(program, session), "What is plotted"));
      if (unit.label) units.add(`${source} is in ${unit.label}.`);
      return magnitude;
    };
    const curve = traceCurve(f, range, logAxes);
    if (curve.strokes.length > 0) return { ...curve, warnings: [...program.warnings, ...session.warnings, ...units] };
    const reason =
      curve.failure?.message ?? (logAxes.y ? "A log axis needs values above 0." : "Its values are too large.");
    throw new ToolError(
      "nothing_to_plot",
      `${source} has no value to draw from x = ${roughly(range[0])} to ${roughly(range[1])}. ${reason}`,
    );
  });
}

/** Where the line is broken, and where there is none. */
function notesOn(
  { name, strokes, hasPole, warnings }: Curve & { name: string; warnings: string[] },
  [low, high]: Range,
  isLog: boolean,
): string[] {
  const edges = [low, ...strokes.flatMap((stroke) => [stroke[0]?.x ?? low, stroke.at(-1)?.x ?? low]), high];
  const [breaks, holes]: [string[], string[]] = [[], []];
  const width = (from: number, to: number): number => (isLog ? Math.log(to / from) : to - from);
  const step = width(low, high) / FINE_STEPS;
  const say = (x: number): string => roughly(low <= 0 && Math.abs(x) < step / 1000 ? 0 : x);
  for (let at = 0; at < edges.length; at += 2) {
    const [from = 0, to = 0] = edges.slice(at, at + 2);
    if (width(from, to) > step) holes.push(`${say(from)} to ${say(to)}`);
    else if (to > from) breaks.push(say(Math.abs(from) < Math.abs(to) ? from : to));
  }
  return [
    ...(breaks.length > 0 ? [`${name} is broken off near x = ${listSome([...new Set(breaks)])}.`] : []),
    ...(holes.length > 0 ? [`${name} has nothing to draw for x from ${listSome(holes, 4)}.`] : []),
    ...(hasPole ? [`${name} runs beyond the y axis.`] : []),
    ...warnings,
  ];
}

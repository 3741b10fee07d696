import { calculate } from "../../../math/calculate.ts";
import { wallClock } from "../../../math/dates/date.ts";
import { tryParseDate } from "../../../math/dates/parse.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Axis, type Chart, MAX_SERIES } from "../chart/chart.ts";
import type { Source } from "../source.ts";
import { quote } from "../table/wording.ts";

export interface PlotRequest extends Source {
  readonly expressions?: readonly string[];
  readonly x_min?: string;
  readonly x_max?: string;
  readonly y_min?: string;
  readonly y_max?: string;
  readonly kind?: "line" | "scatter" | "bar" | "histogram";
  readonly x?: string;
  readonly y?: readonly string[];
  readonly where?: string;
  readonly group_by?: string;
  readonly title?: string;
  readonly x_label?: string;
  readonly y_label?: string;
  readonly log?: "x" | "y" | "xy";
  readonly format?: "png" | "svg";
  readonly now: number;
}

/** A chart, and what the picture alone would not tell. */
export interface Figure {
  readonly chart: Chart;
  readonly notes: readonly string[];
  /** Series whose values grow without bound, so that they have no highest or lowest. */
  readonly unbounded?: ReadonlySet<string>;
}

export function invalid(message: string): ToolError {
  return new ToolError("invalid_arguments", message);
}

export function checkSeriesCount(count: number): void {
  if (count > MAX_SERIES)
    throw invalid(`That makes ${count} series, and more than ${MAX_SERIES} cannot be told apart. Ask for fewer.`);
}

/** What the request says of one axis. */
export function requestedAxis(request: PlotRequest, name: "x" | "y", label: string | undefined, isTime = false): Axis {
  const [min, max] = (["min", "max"] as const).map((end) =>
    readEnd(`${name}_${end}`, request[`${name}_${end}`], isTime),
  );
  const isLog = request.log?.includes(name) ?? false;
  if (isLog && isTime) throw invalid("Dates cannot go on a log axis.");
  if (min !== undefined && max !== undefined && min >= max) throw invalid(`${name}_min must be below ${name}_max.`);
  if (isLog && (min ?? 1) <= 0) throw invalid(`A log axis needs ${name}_min above 0.`);
  return { label: request[`${name}_label`] ?? label, scale: isTime ? "time" : isLog ? "log" : "linear", min, max };
}

/** An end may be an expression, as 2pi is. */
function readEnd(name: string, text: string | undefined, isTime: boolean): number | undefined {
  if (text === undefined) return undefined;
  const date = isTime ? tryParseDate(text) : undefined;
  const end = isTime ? date && wallClock(date) : Number(calculate(text, { timeLimitMs: 500 }).answer.result);
  if (end !== undefined && Math.abs(end) <= 1e300) return end;
  throw invalid(`${name} must be ${isTime ? "a date such as 2027-01-02" : "a number"}, and is ${quote(text)}.`);
}

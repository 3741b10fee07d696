import { scaleLinear } from "d3-scale";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Chart, extent } from "../chart/chart.ts";
import { invalid, type PlotRequest, requestedAxis } from "./request.ts";

export interface Sample {
  readonly name: string;
  readonly values: readonly number[];
}

const MOST_BINS = 40;

/** Bins of a round width. Each holds its lower edge, and not its upper. */
export function histogram(samples: readonly Sample[], request: PlotRequest, label: string | undefined): Chart {
  const x = requestedAxis(request, "x", label);
  const y = requestedAxis(request, "y", "Rows");
  if (x.scale === "log") throw invalid("For bins of equal ratio, give x as log10(column) and no log x axis.");
  const inRange = (value: number): boolean => value >= (x.min ?? value) && value <= (x.max ?? value);
  const all = ([] as number[]).concat(...samples.map(({ values }) => values)).filter(inRange);
  if (all.length === 0) throw new ToolError("nothing_to_plot", "No row has a value to draw.");

  const [low, high] = extent(all, (value) => value);
  // The Rice rule.
  const wanted = Math.min(MOST_BINS, Math.ceil(2 * Math.cbrt(all.length)));
  const [first = 0, second = first + 1] = scaleLinear().domain([low, high]).nice(wanted).ticks(wanted);
  const binWidth = Math.max(tidy(second - first, 3), all.every(Number.isInteger) ? 1 : 0);
  // 0.3 / 0.1 falls just short of 3 in doubles.
  const binOf = (value: number): number => {
    const bin = Math.round(value / binWidth);
    return tidy(bin * binWidth, 15) > value ? bin - 1 : bin;
  };
  const [firstBin, lastBin] = [binOf(low), binOf(high)];

  const series = samples.map(({ name, values }) => {
    const counts = new Array<number>(lastBin - firstBin + 1).fill(0);
    for (const value of values) if (inRange(value)) (counts[binOf(value) - firstBin] as number)++;
    const points = counts.map((count, bin) => ({ x: (firstBin + bin + 0.5) * binWidth, y: count }));
    return { name, strokes: [points.filter((point) => point.y > 0 || y.scale !== "log")] };
  });
  return { kind: "histogram", title: request.title, x, y, series, binWidth };
}

function tidy(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

import type { Ruler } from "./axes.ts";
import type { Chart } from "./chart.ts";
import { drawSeries, drawSwatch, type Projection } from "./marks.ts";
import { type Attributes, element, fit, INK, label, pixels, textWidth } from "./markup.ts";
import { arrangeTicks, TICK_SIZE, underAxis, widest } from "./tick-layout.ts";
import type { Tick } from "./ticks.ts";

interface Frame {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

const [WIDTH, HEIGHT, MARGIN] = [800, 500, 18];
const [TITLE_SIZE, LABEL_SIZE, SMALLEST_SIZE] = [19, 14, 11];
const LINE_HEIGHT = 22;
const FONTS = "'Noto Sans CJK JP', 'Noto Sans JP', 'Hiragino Sans', 'Yu Gothic', sans-serif";
/** How many frames' lengths beyond the frame a mark may reach. The rasteriser drops paths with huge coordinates. */
const FARTHEST = 50;

export function drawSvg(chart: Chart, { x, y }: { x: Ruler; y: Ruler }): string {
  const beside = MARGIN + (chart.y.label ? LINE_HEIGHT + 4 : 0) + widest(y.ticks) + 8;
  const right = WIDTH - MARGIN - (chart.x.categories ? 0 : widest(x.ticks.slice(-1)) / 2);
  const xTicks = arrangeTicks(x.ticks, right - beside, chart.x.categories !== undefined);
  const left = Math.max(beside, xTicks.overhang);
  const titleBottom = MARGIN + (chart.title ? TITLE_SIZE + 12 : 0);
  const legend = drawLegend(chart, left, titleBottom);
  const bottom = HEIGHT - MARGIN - xTicks.height - (chart.x.label ? LINE_HEIGHT + 2 : 0);
  const frame: Frame = { left, right, top: legend.bottom + 6, bottom };
  const to = projection(chart, frame, x, y);

  return element(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", width: WIDTH, height: HEIGHT, viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    element("rect", { width: WIDTH, height: HEIGHT, fill: "#fff" }),
    drawGrid(frame, to, chart.x.categories ? [] : x.ticks, y.ticks),
    ...chart.series.map((each, index) => drawSeries(chart, each, index, to)),
    drawMat(frame),
    element("path", { d: `M${left} ${frame.top}V${bottom}H${right}`, fill: "none", stroke: "#555" }),
    element(
      "g",
      { "font-family": FONTS, "font-size": TICK_SIZE, fill: INK },
      ...y.ticks.map((tick) => drawTick(tick, { x: left - 8, y: to.y(tick.value) + 4.5, "text-anchor": "end" })),
      ...xTicks.shown.map((tick) => drawTick(tick, underAxis(tick, to.x(tick.value), bottom, xTicks.degrees))),
      ...drawCaptions(chart, frame),
      legend.svg,
    ),
  );
}

function projection(chart: Chart, { left, right, top, bottom }: Frame, x: Ruler, y: Ruler): Projection {
  const near = (share: number): number => Math.max(-FARTHEST, Math.min(FARTHEST, share));
  const toY = (value: number): number => bottom - near(y.share(value)) * (bottom - top);
  return {
    x: (value) => left + (chart.binWidth ? x.share(value) : near(x.share(value))) * (right - left),
    y: toY,
    baseline: chart.y.scale === "log" ? bottom : toY(0),
  };
}

/** Hides what runs beyond the frame. A clip path would cost several times the whole rest of the rasterising. */
function drawMat({ left, right, top, bottom }: Frame): string {
  const opening = `M${pixels(left)} ${pixels(top - 1)}H${pixels(right + 1)}V${pixels(bottom)}H${pixels(left)}z`;
  return element("path", { d: `M0 0H${WIDTH}V${HEIGHT}H0z${opening}`, fill: "#fff", "fill-rule": "evenodd" });
}

function drawTick({ text, exponent }: Tick, placing: Attributes): string {
  return text === undefined ? "" : label(text, placing, exponent);
}

function drawGrid(frame: Frame, to: Projection, xTicks: readonly Tick[], yTicks: readonly Tick[]): string {
  const stroke = ({ value, text }: Tick): string => (value === 0 ? "#999" : text === undefined ? "#f0f0f0" : "#ddd");
  const rule = (tick: Tick, x1: number, y1: number, x2: number, y2: number): string =>
    element("line", { x1, y1, x2, y2, stroke: stroke(tick) });
  return [
    ...xTicks.map((tick) => rule(tick, to.x(tick.value), frame.top, to.x(tick.value), frame.bottom)),
    ...yTicks.map((tick) => rule(tick, frame.left, to.y(tick.value), frame.right, to.y(tick.value))),
  ].join("");
}

function drawCaptions({ title, x, y }: Chart, { left, right, top, bottom }: Frame): string[] {
  const upright = `translate(${MARGIN + LABEL_SIZE} ${Math.round((top + bottom) / 2)}) rotate(-90)`;
  return [
    caption(title, TITLE_SIZE, WIDTH - MARGIN - left, { x: left, y: MARGIN + TITLE_SIZE - 2 }),
    caption(x.label, LABEL_SIZE, right - left, { x: (left + right) / 2, y: HEIGHT - MARGIN, "text-anchor": "middle" }),
    caption(y.label, LABEL_SIZE, bottom - top, { transform: upright, "text-anchor": "middle" }),
  ];
}

/** A long caption shrinks before it is cut. */
function caption(text: string | undefined, usualSize: number, room: number, placing: Attributes): string {
  if (!text) return "";
  const size = Math.max(SMALLEST_SIZE, Math.min(usualSize, Math.floor(room / textWidth(text.slice(0, 400), 1))));
  return label(fit(text, size, room), { "font-size": size, ...placing });
}

/** In rows above the frame, where it hides no data. A lone series that the y axis names needs none. */
function drawLegend(chart: Chart, left: number, top: number): { svg: string; bottom: number } {
  if (chart.series.length === 1 && chart.y.label) return { svg: "", bottom: top };
  let [x, y] = [left, top + 8];
  const entries = chart.series.map(({ name }, index) => {
    const text = fit(name, LABEL_SIZE, 300);
    const width = 28 + textWidth(text, LABEL_SIZE);
    if (x + width > WIDTH - MARGIN) [x, y] = [left, y + LINE_HEIGHT];
    const entry = drawSwatch(chart, index, { x, y }) + label(text, { x: x + 28, y: y + 5, "font-size": LABEL_SIZE });
    x += width + 20;
    return entry;
  });
  return { svg: entries.join(""), bottom: y + 12 };
}

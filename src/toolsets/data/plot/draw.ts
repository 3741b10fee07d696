import { withBudget } from "../../../math/budget.ts";
import { refine } from "../../../math/number/index.ts";
import type { Image } from "../../../tool/reply.ts";
import { rulersOf } from "../chart/axes.ts";
import { drawSvg } from "../chart/svg.ts";
import { notesOn, refuseDoubt, selectRows } from "../query/select.ts";
import { withTable } from "../source.ts";
import { counted, fewNotes } from "../table/wording.ts";
import { functionFigure } from "./function-figure.ts";
import type { Figure, PlotRequest } from "./request.ts";
import { summarise } from "./summary.ts";
import { tableChart } from "./table-figure.ts";

export interface Picture {
  readonly description: string;
  readonly notes: string[];
  readonly image: Image;
}

const NOT_IN_FONT =
  /[^\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}\p{sc=Zyyy}\p{sc=Zinh}]|\p{EPres}/u;
const BOXES =
  "Some letters are not in the PNG's font, and show as boxes. Use Japanese or Latin letters, or format svg.";

export async function draw(request: PlotRequest, timeLimitMs: number): Promise<Picture> {
  const hasTable = request.file !== undefined || request.csv !== undefined;
  const figure = hasTable
    ? await tableFigure(request, timeLimitMs)
    : withBudget(timeLimitMs, () => functionFigure(request));
  const rulers = rulersOf(figure.chart);
  const svg = drawSvg(figure.chart, rulers);
  const bytes = request.format === "svg" ? Buffer.from(svg) : await (await import("../chart/png.ts")).rasterise(svg);
  return {
    description: summarise(figure, rulers),
    notes: fewNotes([...figure.notes, ...(request.format !== "svg" && NOT_IN_FONT.test(svg) ? [BOXES] : [])]),
    image: {
      mimeType: request.format === "svg" ? "image/svg+xml" : "image/png",
      base64: Buffer.from(bytes).toString("base64"),
    },
  };
}

function tableFigure(request: PlotRequest, timeLimitMs: number): Promise<Figure> {
  return withTable(request, timeLimitMs, ({ table, notes }) => {
    const selection = selectRows(table, request.where, request.now);
    refuseDoubt(selection);
    const chart = refine(() => tableChart(request, selection));
    const used = `Used ${selection.cursor.tally().rows_used} of ${counted(table.rows.length, "row")}.`;
    return { chart, notes: [used, ...notes, ...notesOn(selection)] };
  });
}

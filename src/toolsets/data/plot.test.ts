import { describe, expect, test } from "vitest";
import { draw } from "./plot/draw.ts";
import { functionFigure } from "./plot/function-figure.ts";
import type { PlotRequest } from "./plot/request.ts";

async function drawn(request: Partial<PlotRequest>) {
  const { image, description, notes } = await draw({ ...request, format: "svg", now: 0 }, 60_000);
  const svg = Buffer.from(image.base64, "base64").toString();
  const texts = [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text = ""]) =>
    text.replace(/<tspan[^>]*>/, "^").replace("</tspan>", ""),
  );
  return { svg, texts, words: [description, ...notes].join("\n") };
}

const figure = (expression: string, x_min: string, x_max: string) =>
  functionFigure({ expressions: [expression], x_min, x_max, now: 0 });

describe("functions", () => {
  test.each([
    ["tan(x)", "-5", "5", [-1.5 * Math.PI, -Math.PI / 2, Math.PI / 2, 1.5 * Math.PI]],
    ["1/x", "-1", "1", [0]],
    ["1/(x - 1/7)^2", "0", "1", [1 / 7]],
    ["x + 0.0001/(x - sqrt(2))", "0", "100", [Math.SQRT2]],
    ["floor(x)", "0.5", "2.5", [1, 2]],
    ["atan(1000x)", "-1", "1.1", []],
    ["abs(x)", "-1", "1.1", []],
  ])("the line of %s breaks only at poles and jumps", (expression, from, to, breaks) => {
    const strokes = figure(expression, from, to).chart.series[0]?.strokes ?? [];
    expect(strokes.slice(1).map(([first]) => first?.x)).toEqual(breaks.map((x) => expect.closeTo(x, 3)));
  });

  test.each([
    ["tan(x)", "-5", "5"],
    ["tan(x)", "-pi/2", "pi/2"],
    ["1/x", "0", "5"],
  ])("a pole of %s from %s does not flatten the rest", (expression, from, to) => {
    expect(figure(expression, from, to).chart.y.max).toBeLessThan(10);
  });

  test("steep growth is no pole, and is shown whole", async () => {
    const { words } = await drawn({ expressions: ["exp(x)"], x_min: "0", x_max: "600" });
    expect(words).toContain("highest 3.773e+260 at x = 600");
  });

  test("a peak narrower than a step is found", async () => {
    const { words } = await drawn({ expressions: ["1/(1 + (1000(x - 0.123))^2)"], x_min: "-10", x_max: "10" });
    expect(words).toMatch(/highest (?:1|0\.9\d*) at x = 0\.12[23]/);
  });

  test("radians are mentioned only where the range looks like degrees", async () => {
    expect((await drawn({ expressions: ["sin(x)"] })).words).not.toContain("radians");
    expect((await drawn({ expressions: ["sin(x)"], x_min: "0", x_max: "360" })).words).toContain("radians");
  });

  test("the words say where there is no line", async () => {
    const { words } = await drawn({ expressions: ["tan(x)", "y = sqrt(x)"], x_min: "-2", x_max: "2" });
    expect(words).toContain("tan(x) is broken off near x = -1.571, 1.571.");
    expect(words).toContain("y = sqrt(x) has nothing to draw for x from -2 to 0.");
  });

  test.each([
    [{ expressions: ["x"], x_min: "1", x_max: "1000", log: "xy" }, ["1", "10", "100", "1,000"]],
    [{ expressions: ["10^x"], x_min: "-9", x_max: "-6", log: "y" }, ["10^−9", "10^−6"]],
    [{ expressions: ["x * 1e15"], x_min: "1", x_max: "2" }, ["1.2×10^15", "2.0×10^15"]],
    [{ expressions: ["5"] }, ["4.8", "5.0", "5.2"]],
  ] as const)("%j has readable ticks", async (request, ticks) => {
    expect((await drawn(request)).texts).toEqual(expect.arrayContaining([...ticks]));
  });
});

describe("tables", () => {
  const csv = "date,shop,amount\n2026-01-05,East,0.1\n2026-01-09,East,0.2\n2026-02-01,West,5\n合計,,5.3";

  test.each([
    [{ x: "shop", y: ["sum(amount)"] }, /^Bar chart.*\n- sum\(amount\): East: 0\.3; West: 5\n/],
    [{ x: "date", y: ["amount"] }, /^Line chart.*\n- amount: 2026-01-05: 0\.1; 2026-01-09: 0\.2; 2026-02-01: 5\n/],
    [{ x: "yearmonth(date)", group_by: "shop" }, /- East: 2026-01: 2\n- West: 2026-02: 1\n/],
    [{ x: "shop", y: ["sum(amount)"], where: "amount < 1" }, /East: 0\.3\nUsed 2 of 3 rows/],
    [{ csv: "a,b\n3,1\n1,2\n2,4", x: "a", y: ["b"] }, /^Scatter plot/],
    [{ csv: "a,b\n1,0\n2,4\n3,9", x: "a", y: ["b"], log: "y" }, /1 point not above 0/],
    [{ csv: "月,n\n11月,1\n12月,2\n1月,4", x: "月", y: ["n"] }, /11月: 1; 12月: 2; 1月: 4/],
    [{ csv: "v\n0.1\n0.3\n0.3\n0.5", x: "v", kind: "histogram" }, /0\.2 to under 0\.3: 0; 0\.3 to under 0\.4: 2/],
  ] as const)("%j", async (request, words) => expect((await drawn({ csv, ...request })).words).toMatch(words));

  test("percentages are ticked as such", async () => {
    expect((await drawn({ csv: "a,b\n1,10%\n2,40%", x: "a", y: ["b"] })).texts).toContain("20%");
  });

  test("each of 47 bars has its name, and a long name wraps", async () => {
    const names = Array.from({ length: 47 }, (_, index) => `Prefecture ${index}`);
    const bars = (labels: string[]) => drawn({ csv: `k,v\n${labels.join(",1\n")},1`, x: "k", y: ["v"] });
    expect((await bars(names)).texts).toEqual(expect.arrayContaining(names));
    const long = "Customer success and support operations";
    expect((await bars([long, "a", "b", "c"])).texts.join(" ")).toContain(long);
  });

  test("labels stay text", async () => {
    const markup = "</text><script>a&b</script>";
    const { svg, texts } = await drawn({
      csv: `k,v\n${markup},1`,
      x: "k",
      y: ["v"],
      title: `${markup}\0`,
      y_label: markup,
    });
    expect(svg).not.toMatch(/<script|\0/);
    expect(texts.filter((text) => text.startsWith("&lt;/text&gt;&lt;script&gt;a&amp;b"))).toHaveLength(3);
  });
});

test.each([
  [{}, "Give expressions"],
  [{ expressions: ["sqrt(x)"], x_min: "-2", x_max: "-1" }, "no value to draw"],
  [{ expressions: ["x"], x_min: "2", x_max: "1" }, "x_min must be below x_max"],
  [{ expressions: ["x"], x_min: "0", log: "x" }, "x_min above 0"],
  [{ expressions: Array(9).fill("x") }, "9 series"],
  [{ csv: "k,v\na,1\na,2", x: "k", y: ["v"] }, "would share a bar"],
  [{ csv: "k,v\na,1\nb,oops\nc,2", x: "k", y: ["v"] }, 'Row 3 has "oops"'],
  [{ csv: "k,v\n1,1", x: "k", y: ["v"], expressions: ["2x"] }, "every series in y"],
] as const)("%j is refused", (request, message) => expect(drawn(request)).rejects.toThrow(message));

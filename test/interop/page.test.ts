import { AxeBuilder } from "@axe-core/playwright";
import type { BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { postJson, serveSangi } from "../support/http.ts";
import { answers, stallsAfter, startScriptedLlm } from "../support/scripted-llm.ts";
import { launchChromium } from "./browser.ts";

// axe alone can take a quarter of a minute on a busy machine.
vi.setConfig({ testTimeout: 180_000 });

const llm = await startScriptedLlm();
const [browser, sangi, guarded] = await Promise.all([
  launchChromium(),
  serveSangi([], { LLM_BASE_URL: llm.baseUrl, LLM_MODEL: "scripted" }),
  serveSangi([], { SANGI_TOKENS: "page-token" }),
]);
afterAll(() => Promise.all([browser.close(), sangi.stop(), guarded.stop(), llm.close()]));

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const PATIENT = { timeout: 30_000 };
const LED = 'led_resistor(vcc_v=5, vf_v=2, if_ma=10)\nled_resistor(vcc_v="five")';

/** The test fails if the page throws, breaks its security policy, or asks another origin for anything. */
async function open(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({ locale: "en-US", ...options });
  const page = await context.newPage();
  const trouble: string[] = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (line) => /Content Security|Trusted/.test(line.text()) && trouble.push(line.text()));
  page.on("request", (request) => request.url().startsWith(new URL(url).origin) || trouble.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const textOf = (locator: Locator) => expect.poll(() => locator.innerText(), PATIENT);

async function enter(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
}

/** On a busy machine, a first plot can use up its 5 s in starting the worker and the rasteriser. */
async function warmWorker(): Promise<void> {
  const plot = () => postJson(`${sangi.url}/tools/plot`, { expressions: ["1"], x_min: 0, x_max: 1 });
  await expect.poll(plot, { timeout: 90_000 }).toMatchObject({ status: 200 });
}

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)])).toEqual([]);
  const overflow = await page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");
  expect(overflow).toBeLessThanOrEqual(0);
}

describe("the calculator", () => {
  test("answers as one types, and only Enter writes to the history and to ans", async () => {
    const page = await open(sangi.url);
    const answer = page.getByRole("status");
    await page.getByRole("textbox").waitFor();
    await page.getByRole("textbox").pressSequentially("0.1 + 0.2");
    await textOf(answer).toMatch(/= 0\.3\s+Exact/);
    await page.keyboard.press("Enter");
    await page.keyboard.type("ans * 10");
    await textOf(answer).toMatch(/= 3\s/);
    await page.keyboard.type("0");
    await textOf(answer).toMatch(/= 30\s/);
    await page.reload();
    await textOf(page.getByRole("region", { name: "History" }).getByRole("list")).toMatch(/^0\.1 \+ 0\.2\s+= 0\.3$/);
  });

  test("gives more digits of a kept answer, and keeps a refused expression for mending", async () => {
    const page = await open(sangi.url);
    await enter(page, "sqrt(2)");
    await page.getByRole("region", { name: "History" }).waitFor();
    await page.getByLabel("Digits").selectOption("30");
    await textOf(page.getByRole("status")).toContain("1.41421356237309504880168872421");
    await enter(page, "log(100)");
    await textOf(page.getByRole("status")).toContain("log10(100)");
    expect(await page.getByRole("textbox").inputValue()).toBe("log(100)");
  });

  test("shows help as text, and never another view's ans under an old expression", async () => {
    const page = await open(sangi.url);
    await page.getByRole("textbox").fill('help("pmt")');
    await textOf(page.getByRole("status")).toMatch(/^pmt\(rate/);
    await enter(page, "sqrt(2)");
    await page.getByRole("region", { name: "History" }).waitFor();
    await page.goto(`${sangi.url}/#tools/divide`);
    await page.getByRole("button", { name: "Run" }).click();
    await textOf(page.getByRole("status")).toContain("0.333");
    await page.goBack();
    await textOf(page.getByRole("region", { name: "History" })).toContain("0.333");
    expect(await page.getByRole("status").innerText()).toBe("");
  });

  test("opens another notebook when its own has expired", async () => {
    const page = await open(sangi.url);
    await page.evaluate('sessionStorage.setItem("sangi.notebook", "expired")');
    await enter(page, "6 * 7");
    await textOf(page.getByRole("region", { name: "History" })).toContain("= 42");
  });
});

describe("the tools", () => {
  test("a form is made from the schema, and works from the keyboard", async () => {
    const page = await open(`${sangi.url}/#tools`);
    await page.getByRole("link", { name: "LED series resistor" }).press("Enter");
    await page.locator("h1:focus").waitFor();
    for (const value of ["12", "2", "10"]) {
      await page.keyboard.press("Tab");
      await page.keyboard.press("ControlOrMeta+A");
      await page.keyboard.type(value);
    }
    await page.keyboard.press("Enter");
    await textOf(page.getByRole("status")).toMatch(/resistance_ohm\s+1000\s/);
  });

  test("a plot is shown", async () => {
    await warmWorker();
    const page = await open(`${sangi.url}/#tools/plot`);
    await page.getByLabel("expressions").fill("x^2\n1 - x");
    await page.getByRole("button", { name: "Run" }).click();
    const picture = page.getByRole("status").getByRole("img");
    await expect
      .poll(() => picture.evaluate((image) => Reflect.get(image, "naturalWidth")), PATIENT)
      .toBeGreaterThan(300);
  });

  test("groups are shown as a table", async () => {
    await warmWorker();
    const page = await open(`${sangi.url}/#tools/analyze_table`);
    await page.getByLabel("csv").fill('region,amount\n"<b>A, B</b>",0.1\nC,5\n"<b>A, B</b>",0.2');
    await page.keyboard.press("Control+Enter");
    await textOf(page.getByRole("table")).toMatch(/^region\tsum\(amount\)\n<b>A, B<\/b>\t0\.3\nC\t5$/);
    await expectAccessible(page);
  });
});

describe("chat", () => {
  test("shows each call and result, streams, stops, and keeps the context", async () => {
    llm.play("<think>Hmm.</think>multiply(a=6, b=7)", stallsAfter("It is **42**, so far"), "Yes.");
    const page = await open(`${sangi.url}/#chat`);
    await enter(page, "Six sevens?");
    await textOf(page.getByRole("log")).toMatch(
      /Reasoning\s+multiply\(a=6, b=7\)\s+6 × 7 = 42\s+Details\s+It is 42, so far/,
    );
    await page.getByRole("button", { name: "Stop" }).click();
    await llm.requests[1]?.closed;
    await enter(page, "Sure?");
    await textOf(page.getByRole("log")).toMatch(/Stopped\.\s+Sure\?\s+Yes\./);
    expect(JSON.stringify(llm.requests[2]?.body.messages.slice(1))).toMatch(/Six sevens.*Result from multiply.*Sure/);
  });

  test("follows an answer past a plot, and shows a broken call as it was written", async () => {
    await warmWorker();
    llm.play('plot(expressions=["x"], x_min=0, x_max=1)\nsqrt(number=1/6)', "The end.");
    const page = await open(`${sangi.url}/#chat`, { viewport: { width: 900, height: 500 } });
    await enter(page, "Draw.");
    await textOf(page.getByRole("log")).toMatch(/Download.*sqrt\(number=1\/6\).*The end\./s);
    await page
      .getByRole("log")
      .getByRole("img")
      .evaluate((image) => Reflect.get(image, "decode").call(image));
    await expect.poll(async () => (await page.getByText("The end.").boundingBox())?.y, PATIENT).toBeLessThan(400);
  });

  test("a fault is shown, and the question can be asked again", async () => {
    llm.play(answers(401, ""), "Hello.");
    const page = await open(`${sangi.url}/#chat`);
    await enter(page, "Hi");
    await textOf(page.getByRole("alert")).toContain("LLM_API_KEY");
    await page.getByRole("button", { name: "Try again" }).click();
    await textOf(page.getByRole("log")).toMatch(/^Hi\s+Hello\.$/);
  });

  test("text from the user, the model and a tool stays text", async () => {
    const markup = "<img src=x onerror=alert(1)>";
    llm.play(`calculate(expression="${markup}")`, `${markup} [a](javascript:alert(1)) ![b](${llm.baseUrl}) 2*3*4 end`);
    const page = await open(`${sangi.url}/#chat`);
    await enter(page, markup);
    await textOf(page.getByRole("log")).toContain(`${markup} [a](javascript:alert(1)) b 2*3*4 end`);
    expect(await page.getByRole("log").locator("img, [href^=javascript]").count()).toBe(0);
  });

  test("the Enter that confirms Japanese input sends nothing", async () => {
    llm.play("**答え：**はい。");
    const page = await open(`${sangi.url}/#chat`, { locale: "ja-JP" });
    const box = page.getByRole("textbox", { name: "メッセージ" });
    const ime = await page.context().newCDPSession(page);
    await box.focus();
    await ime.send("Input.imeSetComposition", { text: "けいさん", selectionStart: 4, selectionEnd: 4 });
    await ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
    await ime.send("Input.insertText", { text: "計算" });
    // As Safari reports that Enter: after the composition.
    await ime.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    expect(await box.inputValue()).toBe("計算");
    await page.keyboard.press("Enter");
    await textOf(page.getByRole("log")).toMatch(/^計算\s+答え：はい。$/);
  });
});

test("a token is asked for, and with no model all but chat works", async () => {
  const page = await open(guarded.url);
  await enter(page, "wrong");
  await textOf(page.getByRole("alert")).toContain("refused");
  await expectAccessible(page);
  await enter(page, "page-token");
  await page.getByRole("textbox", { name: "Expression" }).fill("2^10");
  await textOf(page.getByRole("status")).toContain("1024");
  await page.getByRole("link", { name: "Chat" }).click();
  await textOf(page.getByRole("main")).toContain("LLM_BASE_URL");
  await expectAccessible(page);
  await page.getByRole("button", { name: "日本語" }).click();
  await page.reload();
  await textOf(page.getByRole("main")).toContain("チャットにはモデルが必要です");
});

test.each<[string, BrowserContextOptions]>([
  ["light, English", {}],
  ["dark, Japanese, on a phone", { colorScheme: "dark", locale: "ja-JP", ...PHONE }],
])("every view passes axe and fits the screen: %s", async (_name, options) => {
  llm.play(LED, "Use:\n\n| Part | Value |\n|---|---|\n| R1 | `300 Ω` |\n\n- Done");
  const page = await open(sangi.url, options);
  await enter(page, "2^200");
  await page.getByRole("region").waitFor();
  await expectAccessible(page);

  await page.goto(`${sangi.url}/#tools/led_resistor`);
  await page.getByLabel("vcc_v").press("Enter");
  await page.getByRole("status").locator("summary").waitFor();
  await expectAccessible(page);

  await page.goto(`${sangi.url}/#chat`);
  await page.getByRole("list").getByRole("button").first().click();
  await textOf(page.getByRole("log")).toContain("Done");
  await expectAccessible(page);
});

import { afterAll, expect, test } from "vitest";
import { connectToSangi, runSangi } from "./support/built.ts";
import { startOpenMeteo } from "./support/open-meteo.ts";
import { startRateServices } from "./support/rate-services.ts";

const yesterday = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
const services = [await startRateServices({ [yesterday]: { USD: 1.25, JPY: 175 } }), await startOpenMeteo()];
const env = Object.assign({}, ...services.map(({ environment }) => environment));
const ONLINE_TOOLSETS = ["--toolsets", "currency,weather"];
afterAll(() => Promise.all(services.map(({ close }) => close())));

test("a client converts money and gets the weather of a place in the gazetteer", async () => {
  const client = await connectToSangi(ONLINE_TOOLSETS, env);
  // Having listed the tools, the client checks each result against its schema.
  const { tools } = await client.listTools();
  const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThanOrEqual(1500);

  const money = await client.callTool({
    name: "convert_currency",
    arguments: { amount: 10, from_currency: "usd", to_currency: "円" },
  });
  expect(money.structuredContent).toMatchObject({ result: 1400, rate: 140, rate_date: yesterday });
  const weather = await client.callTool({ name: "get_weather", arguments: { location: "札幌", hours: 3 } });
  expect(weather.structuredContent).toMatchObject({
    location: "札幌 (Sapporo), Hokkaido, Japan",
    timezone: "Asia/Tokyo",
    temperature: 12.5,
  });
  await client.close();
});

test("check --live tries both tools", async () => {
  const { code, stdout } = await runSangi(["check", "--live", ...ONLINE_TOOLSETS], { env });
  expect([code, stdout]).toEqual([0, expect.stringContaining("2 passed, 0 failed, 0 skipped")]);
});

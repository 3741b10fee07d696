import fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { startInProcess } from "../../../../test/support/in-process.ts";
import { type OpenMeteoOptions, startOpenMeteo } from "../../../../test/support/open-meteo.ts";
import { town } from "../../../../test/support/towns.ts";

async function start(options: OpenMeteoOptions = {}) {
  const services = await startOpenMeteo(options);
  const runtime = await startInProcess({ toolsets: "weather" }, services.environment);
  /** The answer's data, or the failure. */
  async function find(location: string): Promise<Record<string, unknown>> {
    const outcome = await runtime.call("get_weather", { location });
    return outcome.ok ? outcome.data : { ...outcome };
  }
  return { ...services, find };
}

const servers = { newer: await start(), older: await start({ isOldSearch: true }) };
afterAll(() => Promise.all(Object.values(servers).map(({ close }) => close())));

describe.each(["newer", "older"] as const)("with the %s place search", (age) => {
  const { find } = servers[age];

  test.each([
    ["Boston", "Boston, Massachusetts, United States"],
    ["Boston, MA", "Boston, Massachusetts, United States"],
    ["boston ma usa", "Boston, Massachusetts, United States"],
    ["Boston, Mass., U.S.A.", "Boston, Massachusetts, United States"],
    ["Boston, MA 02108", "Boston, Massachusetts, United States"],
    ["  ＢＯＳＴＯＮ，ＵＫ ", "Boston, England, United Kingdom"],
    ["Boston (England)", "Boston, England, United Kingdom"],
    ["Portland", "Portland, Oregon, United States"],
    ["Portland, Maine", "Portland, Maine, United States"],
    ["Portland ME", "Portland, Maine, United States"],
    ["portland maine", "Portland, Maine, United States"],
    ["Paris, France", "Paris, Île-de-France Region, France"],
    ["Paris, Ile de France, FR", "Paris, Île-de-France Region, France"],
    ["Paris Texas United States", "Paris, Texas, United States"],
    ["Paris, テキサス州", "Paris, Texas, United States"],
    ["London, CA", "London, Ontario, Canada"],
    ["London ON", "London, Ontario, Canada"],
    ["salt lake city utah", "Salt Lake City, Utah, United States"],
    ["New York, NY", "New York, United States"],
    ["New York City", "New York, United States"],
    ["NYC", "New York, United States"],
    ["Washington, D.C.", "Washington, District of Columbia, United States"],
    ["Washington DC", "Washington, District of Columbia, United States"],
    ["San Juan, PR", "San Juan, Puerto Rico"],
    ["Springfield, Bradford, PA", "Springfield, Bradford County, Pennsylvania, United States"],
    ["Saint Louis", "St. Louis, Missouri, United States"],
    ["Winston Salem, NC", "Winston-Salem, North Carolina, United States"],
    ["Frankfurt", "Frankfurt am Main, Hesse, Germany"],
    ["Frankfurt (Oder)", "Frankfurt (Oder), Brandenburg, Germany"],
    ["Bombay", "Mumbai, Maharashtra, India"],
    ["Lund", "Lund, Skåne County, Sweden"],
    ["Bodo, Norway", "Bodø, Nordland, Norway"],
    ["Bodo", "Bodø, Nordland, Norway"],
    ["Duesseldorf", "Düsseldorf, North Rhine-Westphalia, Germany"],
    ["ホーチミン", "ホーチミン (Ho Chi Minh City), Ho Chi Minh City (HCMC), Vietnam"],
    ["Киев", "Киев, Kyiv City, Ukraine"],
    ["Mexico", "Mexico City, Mexico"],
    ["Ibaraki, Osaka", "Ibaraki, Osaka, Japan"],
    ["Hokkaido", "Sapporo, Hokkaido, Japan"],
    ["90210", "Beverly Hills, California, United States"],
    ["90210-1234, US", "Beverly Hills, California, United States"],
    ["75001 Paris", "Paris, Île-de-France Region, France"],
    ["SW1A 1AA", "London, England, United Kingdom"],
    ["軽井沢", "軽井沢町, Nagano, Japan"],
    ["長野県北佐久郡軽井沢町", "軽井沢町, Nagano, Japan"],
    ["〒389-0102", "軽井沢町, Nagano, Japan"],
    ["都万", "都万町, Niigata, Japan"],
    ["バリ", "バリ島, Bali, Indonesia"],
  ])("%s is %s", async (typed, location) => {
    expect(await find(typed)).toMatchObject({ location });
  });

  test.each([
    ["Paris, Narnia", "place_not_found", 'No "Paris" was found in "Narnia". There is Paris, Île-de-France Region'],
    ["Paris, Germany", "place_not_found", "Paris, Texas"],
    ["Portland, Maine, Canada", "place_not_found", "Portland, Maine, United States"],
    ["Boston ZZ", "place_not_found", 'in "ZZ"'],
    ["Bodo, Sweden", "place_not_found", "Bodø, Nordland, Norway"],
    ["札幌, フランス", "place_not_found", "Sapporo"],
    ["Osaka, New Zealand", "place_not_found", "Osaka, Japan"],
    ["Portl", "place_not_found", "Similar names: Portland, Oregon"],
    ["New", "place_not_found", "New York"],
    ["9021", "place_not_found", "postal code"],
    ["Boston 99999", "place_not_found", 'in "99999"'],
    ["〒000-0000", "place_not_found", "000-0000"],
    [" , ", "place_not_found", "coordinates"],
    ["France", "area_too_large", "France is a whole country or region"],
    ["フランス", "area_too_large", "France is a whole country or region"],
    ["California, USA", "area_too_large", "California is a whole"],
    ["139.69, 35.68", "invalid_coordinates", "latitude (-90 to 90) and then"],
    ["35N 36S", "invalid_coordinates", "latitude"],
  ])("%s is refused", async (typed, code, words) => {
    expect(await find(typed)).toMatchObject({ code, message: expect.stringContaining(words) });
  });

  test("a state's abbreviation comes before a country's code, and both are offered", async () => {
    expect(await find("Richmond, CA")).toMatchObject({
      location: "Richmond, California, United States",
      other_places: ["Richmond, British Columbia, Canada", "Richmond, Virginia, United States"],
    });
  });

  test.each(["Richmond", "Springfield", "Frankfurt", "Bombay", "草津", "ボストン"])(
    "each rival of %s can be asked for",
    async (name) => {
      const rivals = (await find(name)).other_places as string[];
      expect(rivals.length).toBeGreaterThan(0);
      for (const rival of rivals) expect((await find(rival)).location).toBe(rival);
    },
  );

  test.each([
    ["Bombay", 'The place search gave Mumbai for "Bombay".'],
    ["Boston, MA 02999", '"02999" was left out of the search.'],
    ["横浜市中区山下町", '"中区山下町" was left out of the search.'],
    ["神奈川県", "神奈川県 is a prefecture, so this is the weather of its capital."],
  ])("%s is answered with a warning", async (typed, warning) => {
    expect(await find(typed)).toMatchObject({ warning });
  });
});

test.each<[string, number, number]>([
  ["東京", 35.7, 139.7],
  ["東京都", 35.7, 139.7],
  ["東京の天気", 35.7, 139.7],
  ["大阪", 34.7, 135.5],
  ["大阪府", 34.7, 135.5],
  ["大阪, Japan", 34.7, 135.5],
  ["京都", 35.0, 135.8],
  ["札幌", 43.1, 141.3],
  ["ｻｯﾎﾟﾛ", 43.1, 141.3],
  ["北海道", 43.1, 141.3],
  ["北海道 旭川市", 43.8, 142.4],
  ["津", 34.7, 136.5],
  ["茅ケ崎", 35.3, 139.4],
  ["茨城", 36.4, 140.5],
  ["府中", 35.7, 139.5],
  ["府中市", 35.7, 139.5],
  ["広島県府中市", 34.6, 133.2],
  ["大田市", 35.2, 132.5],
  ["東京都府中市", 35.7, 139.5],
  ["府中 広島", 34.6, 133.2],
  ["東京都渋谷区神南1-1", 35.7, 139.7],
  ["横浜市 中区", 35.4, 139.6],
  ["100-0001", 35.7, 139.8],
  ["〒８１２－００１２", 33.6, 130.4],
  ["〒530-0001 大阪府大阪市北区梅田", 34.7, 135.5],
  ["ニューヨーク", 40.7, -74.0],
  ["にゅー・よーく", 40.7, -74.0],
  ["ワシントン", 38.9, -77.0],
  ["フランスのパリ", 48.9, 2.3],
  ["パリ、フランス", 48.9, 2.3],
  ["アメリカ オレゴン州ポートランド", 45.5, -122.7],
  ["ウィーン", 48.2, 16.4],
  ["シンガポール", 1.3, 103.9],
  ["北京", 39.9, 116.4],
  ["仁川", 37.5, 126.7],
  ["ソウル", 37.6, 127.0],
  ["35.68, 139.69", 35.7, 139.7],
  ["-33.87 151.21", -33.9, 151.2],
  ["(40.71,-74.01)", 40.7, -74.0],
  ["33°52′S 151°12′36″E", -33.9, 151.2],
  ["74.01W, 40.71N", 40.7, -74.0],
  ["lat: 51.5, lon: −0.13", 51.5, -0.1],
  ["北緯35度41分 東経139度42分", 35.7, 139.7],
  ["0, 0", 0, 0],
])("%s needs no search", async (typed, latitude, longitude) => {
  const { find, search } = servers.newer;
  const searches = search.requests.length;
  const found = await find(typed);
  expect(
    Math.hypot(Number(found.latitude) - latitude, Number(found.longitude) - longitude),
    JSON.stringify(found),
  ).toBeLessThan(0.1);
  expect(search.requests.length).toBe(searches);
});

test("a coordinate that the service leaves out is zero", async () => {
  expect(await servers.newer.find("Greenwich")).toMatchObject({ latitude: 51.48, longitude: 0 });
});

test("an abbreviation that only the service knows is used where it filters by it", async () => {
  expect(await servers.newer.find("Campinas, GO")).toMatchObject({ location: "Campinas, Goiás, Brazil" });
  expect(await servers.older.find("Campinas, GO")).toMatchObject({ code: "place_not_found" });
});

test("a town that is cut from a long list is asked for by its qualifier", async () => {
  const crowd = Array.from({ length: 120 }, (_, index) => town(`Salem|Ontario|CA|50|${index}|5000`));
  const { find, close } = await start({
    towns: [...crowd, town("Salem|California|US|36|-120|10"), town("Salem|Scotland|GB|56|-4|10")],
  });
  onTestFinished(close);
  expect(await find("Salem, CA")).toMatchObject({ location: "Salem, California, United States" });
  expect(await find("Salem, UK")).toMatchObject({ location: "Salem, Scotland, United Kingdom" });
});

test("a location stays one query value", async () => {
  const { find, search } = servers.newer;
  await find("x&count=1#/../y?z=%00");
  const { pathname, searchParams } = search.requests.at(-1)?.url ?? new URL("about:blank");
  expect([pathname, Object.fromEntries(searchParams)]).toEqual([
    "/v1/search",
    { name: "x&count=1#/../y?z=%00", language: "en", count: "100" },
  ]);
});

test("any text gets an answer or a foreseen refusal", async () => {
  const piece = fc.constantFrom(
    ..."Paris| |,|、|(|)|MA|東京都|市|の|〒|100-0001|35.6|°|N|-|St.|\ud800|constructor|\\|[".split("|"),
  );
  const property = fc.asyncProperty(fc.string({ unit: piece, maxLength: 8 }), async (text) => {
    expect((await servers.newer.find(text)).code).not.toBe("internal");
  });
  await fc.assert(property, { seed: 6, numRuns: 100 });
});

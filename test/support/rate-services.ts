// Frankfurter v2 and the ECB's files, as strict as their documents describe them.

import { type Handler, type StandInReply, startStandIn } from "./stand-in.ts";

/** Rates against the euro, by date and currency. */
export type RateHistory = Record<string, Record<string, number>>;

const DAY_MS = 86_400_000;
const PARAMETERS = ["base", "quotes", "date", "from", "to", "group", "providers", "expand"];

/** The service keeps a fixed number of decimals, which depends on the rate's size. */
function roundRate(rate: number): number {
  const step = [5000, 80, 20, 1, 0.0001].findIndex((above) => rate > above);
  return Number(rate.toFixed([0, 2, 3, 4, 5][step] ?? 6));
}

function frankfurter(history: RateHistory, now: () => number): Handler {
  const refuse = (status: number, message: string): StandInReply => ({ status, body: { status, message } });
  return ({ url: { pathname, searchParams } }) => {
    if (pathname !== "/v2/rates") return refuse(404, "not found");
    const unknown = [...searchParams.keys()].find((name) => !PARAMETERS.includes(name));
    if (unknown) return refuse(422, `unknown parameter: ${unknown}`);
    const asked = Date.parse(searchParams.get("date") ?? new Date(now()).toISOString().slice(0, 10));
    if (Number.isNaN(asked)) return refuse(422, "invalid date");

    const carried = Object.keys(history)
      .sort()
      .filter((date) => Date.parse(date) <= asked && Date.parse(date) >= asked - 14 * DAY_MS);
    const newest = new Map(
      carried.flatMap((date) =>
        Object.entries({ ...history[date], EUR: 1 }).map(([quote, rate]) => [quote, { date, rate }] as const),
      ),
    );
    const base = searchParams.get("base")?.toUpperCase() ?? "EUR";
    const baseRate = newest.get(base)?.rate;
    const rows = [...newest].map(([quote, { date, rate }]) => ({
      date,
      base,
      quote,
      rate: roundRate(rate / (baseRate ?? 1)),
    }));
    return { body: baseRate ? rows.sort((a, b) => a.quote.localeCompare(b.quote)) : [] };
  };
}

function ecb(history: RateHistory, now: () => number): Handler {
  return ({ url }) => {
    const file = /^\/stats\/eurofxref\/eurofxref-(daily|hist-90d|hist)\.xml$/.exec(url.pathname)?.[1];
    if (!file) return { status: 404, body: "<html>Not found</html>" };
    const dates = Object.keys(history)
      .sort()
      .reverse()
      .filter((date) => Date.parse(date) <= now());
    const listed =
      file === "daily"
        ? dates.slice(0, 1)
        : dates.filter((date) => file === "hist" || now() - Date.parse(date) < 90 * DAY_MS);
    const days = listed.map((date) => {
      const rates = Object.entries(history[date] ?? {}).map(
        ([code, rate]) => `<Cube currency="${code}" rate="${rate}"/>`,
      );
      return `<Cube time="${date}">${rates.join("")}</Cube>`;
    });
    const xml = `<?xml version="1.0"?><gesmes:Envelope><Cube>${days.join("\n")}</Cube></gesmes:Envelope>`;
    return { body: file === "daily" ? xml.replaceAll('"', "'").replaceAll("><", ">\n\t<") : xml };
  };
}

/** Both services. `environment` points sangi at them. */
export async function startRateServices(history: RateHistory, now: () => number = Date.now, ecbHistory = history) {
  const [first, second] = await Promise.all([
    startStandIn(frankfurter(history, now)),
    startStandIn(ecb(ecbHistory, now)),
  ]);
  return {
    frankfurter: first,
    ecb: second,
    environment: { SANGI_FRANKFURTER_URL: first.origin, SANGI_ECB_URL: second.origin },
    close: async () => void (await Promise.all([first.close(), second.close()])),
  };
}

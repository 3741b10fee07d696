import { abridge } from "../../tool/abridge.ts";
import { ToolError } from "../../tool/tool-error.ts";
import { CURRENCIES, type Currency } from "./currencies.ts";

/** Where everyday use differs from CLDR. These replace what it says. */
const EVERYDAY_NAMES: Readonly<Record<string, string>> = {
  "$ ドル": "USD AUD CAD HKD SGD NZD",
  "¥": "JPY CNY",
  c$: "CAD NIO",
  kr: "SEK NOK DKK ISK",
  "mark marks マルク": "DEM BAM",
  s$: "SGD",
  nzドル: "NZD",
  ポンド: "GBP EGP",
  元: "CNY TWD",
  "円 えん jp¥": "JPY",
  "us$ 米ドル usドル アメリカドル": "USD",
  豪ドル: "AUD",
  "sterling poundsterling poundssterling 英ポンド イギリスポンド": "GBP",
  "yuan renminbi rmb 人民元 中国元": "CNY",
  "won ウォン koreanwon ₩": "KRW",
  "台湾ドル 台湾元 taiwandollar taiwandollars ntd": "TWD",
  nis: "ILS",
  gold: "XAU",
  silver: "XAG",
};
/** The order in which to offer the rest. */
const MOST_TRADED = "USD EUR JPY GBP CNY AUD CAD CHF HKD SGD SEK KRW NOK NZD INR MXN TWD ZAR BRL DKK PHP AED RUB".split(
  " ",
);
const MOST_OFFERED = 6;

let codesByName: Map<string, readonly string[]> | undefined;

/** Reads a code, a name or a sign. `argument` is for the error. */
export function findCurrency(typed: string, argument: string): Currency {
  const byCode = CURRENCIES.get(fold(typed).toUpperCase());
  if (byCode) return byCode;
  codesByName ??= indexNames();
  const codes = codesByName.get(fold(typed)) ?? [];
  const only = codes.length === 1 ? CURRENCIES.get(codes[0] ?? "") : undefined;
  if (only) return only;
  const subject = `${argument} "${abridge(typed)}"`;
  if (codes.length > 0)
    throw new ToolError("ambiguous_currency", `${subject} is more than one currency. Write a code: ${offer(codes)}.`);
  const guess = /^[a-z]{3}$/i.test(typed) ? likelyCode(typed.toUpperCase()) : undefined;
  throw new ToolError(
    "unknown_currency",
    `${subject} is not a currency that has a reference rate; cryptocurrencies have none. Write an ISO 4217 code, such as ${guess ?? "USD or JPY"}.`,
  );
}

/** Only a common one, since nearly any three letters are next to some code: BTC is not a slip for BTN. */
function likelyCode(typed: string): string | undefined {
  const sharedWith = (code: string): number => [...code].filter((letter) => typed.includes(letter)).length;
  return MOST_TRADED.find((code) => sharedWith(code) === 3) ?? MOST_TRADED.find((code) => sharedWith(code) === 2);
}

function fold(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\s.・ʻ'-]|[\u0300-\u036f]/g, "")
    .normalize("NFC");
}

function offer(codes: readonly string[]): string {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  const order = (code: string): number => (MOST_TRADED.includes(code) ? MOST_TRADED.indexOf(code) : MOST_TRADED.length);
  const offered = codes.toSorted((a, b) => order(a) - order(b)).slice(0, MOST_OFFERED);
  return offered.map((code) => `${code} (${names.of(code)})`).join(", ");
}

/** A currency's full name or its own sign wins over a noun or a sign that several share. */
function indexNames(): Map<string, readonly string[]> {
  const japanese = new Intl.DisplayNames("ja", { type: "currency" });
  const countries = new Intl.DisplayNames("ja", { type: "region" });
  const [own, shared] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const enter = (index: Map<string, string[]>, code: string, names: readonly string[]): void => {
    for (const name of new Set(names.filter(Boolean).map(fold))) index.set(name, [...(index.get(name) ?? []), code]);
  };
  for (const { code, replacedBy } of CURRENCIES.values()) {
    const [inJapanese = "", inEnglish] = [japanese.of(code), spellings(code, "name")];
    enter(own, code, [...inEnglish, inJapanese, ...spellings(code, "symbol")]);
    if (replacedBy) continue;
    // A code begins with its country's, and a name ends in the noun: Thai baht, タイ・バーツ, タイバーツ.
    const withoutCountry = inJapanese.replace(countries.of(code.slice(0, 2)) ?? "", "");
    const nouns = [...inEnglish, withoutCountry].map((name) => name.split(/[ ・]/).at(-1) ?? "");
    // A narrow sign made of letters is shared more widely than CLDR knows: its C$ is only Nicaragua's.
    const signs = spellings(code, "narrowSymbol").filter((sign) => !/^[A-Z$]+$/i.test(sign));
    enter(shared, code, [...nouns, ...signs]);
  }
  const everyday = Object.entries(EVERYDAY_NAMES).flatMap(([names, codes]) =>
    names.split(" ").map((name) => [fold(name), codes.split(" ")] as const),
  );
  return new Map<string, readonly string[]>([...shared, ...own, ...everyday]);
}

/** In English, singular and plural. */
function spellings(currency: string, currencyDisplay: "name" | "symbol" | "narrowSymbol"): string[] {
  const format = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    currencyDisplay,
    maximumFractionDigits: 0,
  });
  return [1, 2].map((count) => format.formatToParts(count).find(({ type }) => type === "currency")?.value ?? "");
}

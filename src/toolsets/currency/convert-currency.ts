import * as z from "zod";
import { numeral } from "../../tool/numeral.ts";
import { defineTool, READS_ONLINE } from "../../tool/tool.ts";
import { conversion, convert } from "./conversion.ts";

export const convertCurrency = defineTool({
  name: "convert_currency",
  title: "Convert currency",
  description:
    "Converts money at central banks' daily reference rates, latest or past. Report the rate's date. Not live or bank prices; no cryptocurrencies.",
  input: {
    amount: numeral(),
    from_currency: z.string().describe("ISO 4217 code, such as USD"),
    to_currency: z.string(),
    date: z.string().optional().describe("YYYY-MM-DD. Default: latest"),
  },
  output: conversion,
  annotations: READS_ONLINE,
  example: { amount: 100, from_currency: "USD", to_currency: "JPY" },
  run: convert,
});

import type { Toolset } from "../../tool/toolset.ts";
import { convertCurrency } from "./convert-currency.ts";

export const toolset: Toolset = { tools: [convertCurrency] };

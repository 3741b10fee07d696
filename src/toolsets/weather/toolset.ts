import type { Toolset } from "../../tool/toolset.ts";
import { getWeather } from "./get-weather.ts";

export const toolset: Toolset = { tools: [getWeather] };

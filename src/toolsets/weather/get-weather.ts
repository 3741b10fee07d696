import * as z from "zod";
import { defineTool, READS_ONLINE } from "../../tool/tool.ts";
import { MOST_DAYS } from "./fetch-forecast.ts";
import { weatherReport } from "./report.ts";
import { reportWeather } from "./weather.ts";

export const getWeather = defineTool({
  name: "get_weather",
  title: "Weather",
  description:
    "Weather at a place now, for the coming hours or days, or on a past date. Check that the place in the answer is the one meant. No alerts.",
  input: {
    location: z.string().max(200).describe('"Boston, MA", "Paris, France", "札幌", a postal code, or "35.68, 139.69"'),
    unit: weatherReport.shape.unit.default("celsius"),
    days: z.int().min(1).max(MOST_DAYS).default(1).describe("Counting the first"),
    date: z.string().optional().describe("First day: YYYY-MM-DD from 1940, or tomorrow. Default: today"),
    hours: z.int().min(0).max(48).default(0).describe("Hours to list"),
  },
  output: weatherReport,
  annotations: READS_ONLINE,
  // A name that needs both the place search and the forecast.
  example: { location: "Boston, MA", days: 2 },
  run: reportWeather,
});

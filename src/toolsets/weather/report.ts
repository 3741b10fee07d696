import * as z from "zod";

/** Null where the service has no value, which is not the same as 0. */
const measure = z.number().nullable();
const words = z.string().nullable();

const day = z.object({
  date: z.string(),
  weekday: z.string(),
  conditions: words.describe("The day's most severe"),
  temperature_max: measure,
  temperature_min: measure,
  temperature_mean: measure,
  precipitation: measure,
  precipitation_probability: measure.describe("Percent"),
  wind_speed_max: measure,
  sunrise: words,
  sunset: words,
  daylight: z.enum(["polar night", "midnight sun"]).optional(),
});

const hour = z.object({
  time: z.string(),
  conditions: words,
  temperature: measure,
  precipitation: measure.describe("In the hour before"),
  precipitation_probability: measure.describe("Percent"),
  wind_speed: measure,
});

const present = z.object({
  time: z.string().describe("What the values beside it are for: the present moment there, or another day"),
  conditions: words,
  temperature: measure.describe("For another day, its mean"),
  feels_like: measure,
  humidity: measure.describe("Percent"),
  wind_speed: measure,
  wind_from: words,
});

export const weatherReport = z.object({
  location: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  timezone: z.string(),
  ...present.shape,
  unit: z.enum(["celsius", "fahrenheit"]),
  wind_speed_unit: z.string(),
  precipitation_unit: z.string(),
  days: z.array(day),
  hours: z.array(hour).optional(),
  other_places: z.array(z.string()).describe("Places of the same name. Each can be sent as location"),
  warning: z.string().optional(),
  attribution: z.string(),
});

export type Day = z.infer<typeof day>;
export type Hour = z.infer<typeof hour>;
export type Present = z.infer<typeof present>;
export type WeatherReport = z.infer<typeof weatherReport>;
export type Unit = WeatherReport["unit"];

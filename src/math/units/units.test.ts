import { expect, test } from "vitest";
import { calculate } from "../calculate.ts";

// biome-ignore format: one case a line
test.each([
  ["1 mile to km", "= 1.609344 km"],
  ["2 Kilometres to Meters", "= 2000 m"],
  ["1 square foot to square inches", "= 144 in^2"],
  ["1 nautical_mile to km", "= 1.852 km"],
  ["1 shortton to lbs", "= 2000 lb"],
  ["120 m in km", "= 0.12 km"],
  ["1 m3 to L", "= 1000 L"],
  ["1 imperial gallon to litres", "= 4.54609 L"],
  ["3 kilowatt hours to MJ", "= 10.8 MJ"],
  ["2 KWH to wh", "= 2000 Wh"],
  ["1013 ヘクトパスカル to kPa", "= 101.3 kPa"],
  ["1.5時間 to 分", "= 90 min"],
  ["400 平方メートル to 坪", "= 121 坪"],
  ["1 貫 to kg", "= 3.75 kg"],
  ["1 pT to fT", "= 1000 fT"],
  ["1 GiB to MiB", "= 1024 MiB"],
  ["100 Mbps to MB/s", "= 12.5 MB/s"],
  ["1 MB to Mb", "= 8 Mbit"],
  ["20 km/L to L/100km", "= 5 L/100km"],
  ["4 min/km to km/h", "= 15 km/h"],
  ["250 ppm * 4 kg to g", "= 1 g"],
  ["pi/4 to deg", "= 45 deg"],
  ["1 rev to deg", "= 360 deg"],
  ["3000 rpm to Hz", "= 50 Hz"],
  ["1/(20 ms) to rpm", "= 3000 rpm"],
  ["60 rpm to rad/s", "≈ 6.28318530717959 rad/s"],
  ["100 N*m * 3000 rpm to kW", "≈ 31.4159265358979 kW"],
  ["2 m * 90 deg to m", "≈ 3.14159265358979 m"],
  ["-40 degC to degF", "= -40 °F"],
  ["273.15 K to degC", "= 0 °C"],
  ["212 F to C", "= 100 °C"],
  ["50 degF - 0 degC", "= 18 Δ°F"],
  ["5 K + 20 degC", "= 25 °C"],
  ["9 deltaF to K", "= 5 K"],
  ["4200 J/(kg*degC) * 2 kg * 10 degC to kJ", "= 84 kJ"],
  ["84 kJ / (2 kg * 4200 J/(kg*degC)) to degF", "= 18 Δ°F"],
  ["0 degC > 30 degF", "= true"],
  ["1 mi > 1600 m", "= true"],
  ["speed_of_light * 2 s to km", "= 599584.916 km"],
  ["k_B * N_A / gas_constant", "= 1"],
])("%s %s", (expression, shown) => {
  expect(calculate(expression).shown).toBe(shown);
});

// biome-ignore format: one case a line
test.each([
  ["30 m/s / 6 m/s²", "= 5 s"],
  ["9 m / 4 g", "= 2.25 m/g"],
  ["3/4 m^2", "= 0.75 m^2"],
  ["5 N/mm^2 * 2", "= 10 N/mm^2"],
  ["2 m * 50 cm", "= 1 m^2"],
  ["5 mm * 100 m^2", "= 0.5 m^3"],
  ["1 km / 250 m", "= 4"],
  ["100 km / 2 h", "= 50 km/h"],
  ["300 kWh / 30 days", "= 10 kWh/day"],
  ["3000 mAh / 200 mA", "= 15 h"],
  ["200 mA * 2 h", "= 400 mAh"],
  ["12 V * 5 Ah", "= 60 Wh"],
  ["300 mi / 30 mpg", "= 10 gal"],
  ["5 V / 2 kohm", "= 2.5 mA"],
  ["10 kohm * 100 nF", "= 1 ms"],
  ["1 / (20 ms)", "= 50 Hz"],
  ["sqrt(1 mH * 1 nF)", "= 1 µs"],
  ["sqrt(1 ha)", "= 100 m"],
  ["2 kg * 3 m/s^2", "= 6 N"],
  ["500 N / 2 mm^2", "= 250 MPa"],
  ["2 L * 1.5 g/cm^3", "= 3 kg"],
  ["9 GB / 10 Mbps", "= 2 h"],
  ["100 MHz * 3 m", "= 300000000 m/s"],
  ["1 week to days", "= 7 days"],
  ["24 h to days", "= 1 day"],
])("with no target, %s %s", (expression, shown) => {
  expect(calculate(expression).shown).toBe(shown);
});

test.each([
  ["2 gal to L", "US gallon"],
  ["1 hp to W", "mechanical"],
  ["1 year to days", "365.25"],
  ["(300 K - 290 K) to degC", "absolute temperature"],
  ["electron_mass to kg", "measured"],
])("%s states its convention", (expression, phrase) => {
  expect(calculate(expression).answer.warning).toContain(phrase);
});

test.each(["2 US gallons to L", "18 months to years"])("%s needs no convention", (expression) => {
  expect(calculate(expression).answer.warning).toBeUndefined();
});

test.each([
  ["1 ton to kg", /tonne.*short ton/],
  ["5 キロ to m", /km or kg/],
  ["5 kg + 3 m", /kg \(a mass\) and m \(a length\)/],
  ["5 m + 3", /Give the number a unit/],
  ["12 oz to mL", /fl oz/],
  ["2 kg/cm^2 to kPa", /kgf/],
  ["2027-01-02T09:00 + 30 m", /for min/],
  ["20 degC + 5 degC", /deltaC/],
  ["2 * 20 degC", /point on a scale/],
  ["20 degC to deltaF", /point on a scale/],
  ["50 Hz to rad/s", /2π/],
  ["pi * 0.5 m * 300 rpm to m/s", /2π/],
  ["10 business days to h", /Cannot convert/],
  ["sqrt(2 m)", /not a unit/],
  ["(2 m)^1000", /whole power/],
  ["exp(2 m)", /plain number/],
])("%s is refused", (expression, reason) => {
  expect(() => calculate(expression)).toThrow(reason);
});

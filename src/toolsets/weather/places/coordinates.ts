import { ToolError } from "../../../tool/tool-error.ts";
import type { Position } from "./place.ts";

const NUMBER = String.raw`\d{1,3}(?:\.\d+)?`;
const MINUTES_AND_SECONDS = `(?: ?(${NUMBER}) ?['′’分](?: ?(${NUMBER}) ?(?:["”秒]|[′']{2}))?)?`;
const ANGLE = `([+−-]?)(${NUMBER})(?: ?[°度]${MINUTES_AND_SECONDS})?`;
const LABEL = "[nsew]|lat(?:itude)?|lon(?:g|gitude)?|lng|[北南]緯|[東西]経|緯度|経度";
const SEPARATOR = "(?: ?[,、;/] ?| |(?<=[^\\d.+−-]))";

// A label is either before each angle or after each.
const LABEL_BEFORE = `(${LABEL})[ :=]{0,3}${ANGLE}()`;
const LABEL_AFTER = `()${ANGLE} ?([nsew])?`;
const PAIRS = [LABEL_BEFORE, LABEL_AFTER].map((one) => new RegExp(`^[([]?${one}${SEPARATOR}${one}[)\\]]?$`, "i"));
const GROUPS_PER_ANGLE = 6;

interface Angle {
  readonly degrees: number;
  readonly axis?: "latitude" | "longitude";
}

/** Undefined for text that is not shaped like a latitude and a longitude. */
export function readCoordinates(text: string): Position | undefined {
  // Two bare whole numbers, as in "114 55", are a postal code.
  if (/^\d+ \d+$/.test(text)) return undefined;
  const groups = PAIRS.map((pair) => pair.exec(text))
    .find(Boolean)
    ?.slice(1);
  if (!groups) return undefined;
  const angles = [readAngle(groups), readAngle(groups.slice(GROUPS_PER_ANGLE))] as const;
  const [north, east] = angles[0].axis === "longitude" ? [angles[1], angles[0]] : angles;
  const hasBothAxes = north.axis !== "longitude" && east.axis !== "latitude";
  if (hasBothAxes && Math.abs(north.degrees) <= 90 && Math.abs(east.degrees) <= 180) {
    return { latitude: north.degrees, longitude: east.degrees };
  }
  throw new ToolError(
    "invalid_coordinates",
    `"${text}" is not on the globe. Write the latitude (-90 to 90) and then the longitude (-180 to 180), as in "35.68, 139.69".`,
  );
}

function readAngle([before, sign, degrees, minutes = "0", seconds = "0", after]: (string | undefined)[]): Angle {
  const label = (before || after || "").toLowerCase();
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  const isNegative = (sign !== "" && sign !== "+") || /^[sw南西]/.test(label);
  const axis = /^(?:[ns]|lat.*|.?緯.?)$/.test(label) ? "latitude" : "longitude";
  return { degrees: Number((isNegative ? -size : size).toFixed(5)) || 0, axis: label ? axis : undefined };
}

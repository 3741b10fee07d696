import { ToolError } from "../../../tool/tool-error.ts";
import { type Verdict, warningOf } from "../report.ts";
import { PART_UNITS, type PartKind } from "../values/part-value.ts";
import { coloursIn, readBands } from "./colour-bands.ts";
import { readPrinted } from "./printed-codes.ts";
import { describePart, type Reading } from "./reading.ts";

type Reported = Omit<Reading, "note"> & { readonly unit: string };

function readingsOf(code: string, kind: PartKind | undefined): Reading[] {
  const colours = coloursIn(code);
  if (!colours) return readPrinted(code, kind);
  if (kind !== "capacitor") return readBands(colours, kind ?? "resistor");
  throw new ToolError(
    "unknown_code",
    "Colour bands are read for resistors and inductors only. For a capacitor give its printed code, such as 104K.",
  );
}

function reported({ note: _, kind, value, ...rest }: Reading): Reported {
  return { kind, value, unit: PART_UNITS[kind], ...rest };
}

function describe(reading: Reading): string {
  return `${describePart(reading)} (${reading.scheme})`;
}

/** What a marking means, and what else it could mean. */
export function decode(text: string, kind: PartKind | undefined): Reported & Verdict & { other_readings: Reported[] } {
  const code = text.normalize("NFKC").trim();
  const [first, ...others] = readingsOf(code, kind);
  if (!first) {
    throw new ToolError(
      "unknown_code",
      `"${code}" is no ${kind ?? "resistor or capacitor"} code known here. Write colours such as "yellow violet red gold", or a code such as 472, 4R7, 01C or 104K.`,
    );
  }
  const advice = others.some((other) => other.kind !== first.kind)
    ? "give kind, or measure the part"
    : "measure the part to be sure";
  return {
    ...reported(first),
    other_readings: others.map(reported),
    summary: `${code} marks ${describe(first)}.`,
    warning: warningOf([
      first.note,
      others.length > 0 && `It could also mark ${others.map(describe).join(" or ")}: ${advice}.`,
    ]),
  };
}

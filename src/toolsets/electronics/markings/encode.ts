import { type Real, toNumber } from "../../../math/number/index.ts";
import { ToolError } from "../../../tool/tool-error.ts";
import { type Verdict, warningOf } from "../report.ts";
import { engineering } from "../values/notation.ts";
import { PART_UNITS, type PartKind, readPart } from "../values/part-value.ts";
import { type Bands, writeBands } from "./colour-bands.ts";
import { toleranceLetter, writeDigits, writeEia96 } from "./printed-codes.ts";
import { describePart, figuresOf, isStandard, type Part } from "./reading.ts";

interface Markings {
  readonly bands?: string | undefined;
  readonly bands_ja?: string | undefined;
  readonly other_bands?: string | undefined;
  readonly code_3_digit?: string | undefined;
  readonly code_4_digit?: string | undefined;
  readonly eia_96?: string | undefined;
}

const TRAILING_TOLERANCE = /(?:\s+|\s*±\s*)(\d*\.?\d+)\s*%$/;
const LINK = /^0+(?:\.0+)?\s*(?:R|Ω|ohms?)?$/i;

/** The usual layout first: parts of 1% and tighter carry three digits. */
function bandsOf({ kind, value, tolerance_percent, tempco_ppm }: Part): Bands[] {
  if (kind === "capacitor" || tolerance_percent === null) return [];
  const part = { kind, value, tolerance: tolerance_percent, tempco: tempco_ppm };
  const layouts = tolerance_percent <= 1 ? ([3, 2] as const) : ([2, 3] as const);
  return layouts.flatMap((digits) => writeBands(part, digits) ?? []);
}

function markingsOf(part: Part): Markings {
  const { kind, value, tolerance_percent } = part;
  if (value === 0) return { bands: "black", bands_ja: "黒", code_3_digit: "000", code_4_digit: "0000" };
  const [usual, other] = bandsOf(part);
  const bands = { bands: usual?.english, bands_ja: usual?.japanese, other_bands: other?.english };
  const code = writeDigits(kind, value, 2);
  if (kind === "resistor")
    return { ...bands, code_3_digit: code, code_4_digit: writeDigits(kind, value, 3), eia_96: writeEia96(value) };
  return { ...bands, code_3_digit: code && `${code}${toleranceLetter(tolerance_percent ?? 0) ?? ""}` };
}

function partOf(
  text: string,
  givenKind: PartKind | undefined,
  tolerance: Real | undefined,
  tempco_ppm: number | undefined,
): Part {
  const normal = text.normalize("NFKC").trim();
  if (LINK.test(normal) && (givenKind ?? "resistor") === "resistor")
    return { kind: "resistor", value: 0, tolerance_percent: null };
  const typedTolerance = normal.length < 60 ? TRAILING_TOLERANCE.exec(normal) : null;
  const { kind, value: exact } = readPart(normal.slice(0, typedTolerance?.index), givenKind);
  const value = toNumber(exact);
  const usual = { resistor: figuresOf(value, 2) && tempco_ppm === undefined ? 5 : 1, inductor: 10, capacitor: null }[
    kind
  ];
  const given = tolerance ? toNumber(tolerance) : typedTolerance && Number(typedTolerance[1]);
  return { kind, value, tolerance_percent: given ?? usual, tempco_ppm };
}

/** The markings of a value. Those that cannot hold it exactly are left out. */
export function encode(
  text: string,
  kind: PartKind | undefined,
  tolerance: Real | undefined,
  tempco: number | undefined,
): Part & Markings & Verdict & { unit: string } {
  const part = partOf(text, kind, tolerance, tempco);
  const unit = PART_UNITS[part.kind];
  const markings = markingsOf(part);
  const { bands, bands_ja, code_3_digit, code_4_digit, eia_96 } = markings;
  const printed = [code_3_digit, code_4_digit, eia_96 && `${eia_96} (EIA-96)`].filter(Boolean).join(" or ");
  const ways = [bands && `banded ${bands} (${bands_ja})`, printed && `printed ${printed}`].filter(Boolean);
  if (ways.length === 0) {
    throw new ToolError(
      "no_code",
      `No code holds ${engineering(part.value, unit)} exactly: it has too many digits, or is too small or too large. Find a value that is made with standard_value.`,
    );
  }
  return {
    ...part,
    unit,
    ...markings,
    summary: `${describePart(part).replace("a", "A")} is ${ways.join(", or ")}.`,
    warning: warningOf([
      part.kind !== "capacitor" && !bands && "No colour bands hold this value at this tolerance.",
      part.value > 0 &&
        !isStandard(part.value) &&
        "This value is in no E series, so it may be hard to buy: see standard_value.",
    ]),
  };
}

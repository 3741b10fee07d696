import { mantissas } from "../values/e-series.ts";
import type { PartKind } from "../values/part-value.ts";
import { figuresOf, type Reading, timesTenTo } from "./reading.ts";

type Letters = Readonly<Record<string, number>>;

const TOLERANCES: Letters = { B: 0.1, C: 0.25, D: 0.5, F: 1, G: 2, J: 5, K: 10, M: 20 };
const EIA_96_EXPONENTS: Letters = { Z: -3, Y: -2, R: -2, X: -1, S: -1, A: 0, B: 1, H: 1, C: 2, D: 3, E: 4, F: 5 };
/** A rated voltage is a power of ten, then one of these. */
const VOLTAGE_MANTISSAS: Letters = {
  A: 1,
  B: 1.25,
  C: 1.6,
  D: 2,
  E: 2.5,
  F: 3.15,
  V: 3.5,
  G: 4,
  W: 4.5,
  H: 5,
  J: 6.3,
  K: 8,
};

/** The letters that stand for the decimal point, and the power of ten of each. R is the unit that digits count in. */
const POINTS: Readonly<Record<PartKind, Letters>> = {
  resistor: { R: 0, r: 0, L: -3, m: -3, k: 3, K: 3, M: 6, G: 9 },
  capacitor: { R: -12, p: -12, P: -12, n: -9, N: -9, u: -6, U: -6, μ: -6 },
  inductor: { R: -6, N: -9, n: -9 },
};

function unitExponent(kind: PartKind): number {
  return POINTS[kind].R ?? 0;
}

/** On a capacitor B, C and D are in picofarads, and Z is lopsided. */
function toleranceOf(
  kind: PartKind,
  letter: string,
  value: number,
): Pick<Reading, "tolerance_percent" | "note"> | undefined {
  if (letter === "") return { tolerance_percent: null };
  if (kind === "capacitor" && letter === "Z") return { tolerance_percent: null, note: "Z means +80% to -20%." };
  const figure = TOLERANCES[letter];
  if (figure === undefined) return undefined;
  const isAbsolute = kind === "capacitor" && figure < 1 && value <= 10e-12;
  return isAbsolute
    ? { tolerance_percent: null, note: `${letter} means ±${figure} pF.` }
    : { tolerance_percent: figure };
}

function reading(kind: PartKind, value: number, scheme: string, letter: string): Reading | undefined {
  const tolerance = toleranceOf(kind, letter.toUpperCase(), value);
  return tolerance && { kind, value, scheme, ...tolerance };
}

/** 472, 1002, 104K: digits, then a power of ten. */
function readDigits(code: string, kind: PartKind): Reading | undefined {
  const [, digits, letter = ""] = /^(\d{1,4})([a-z]?)$/i.exec(code) ?? [];
  if (!digits) return undefined;
  if (/^0+$/.test(digits)) return kind === "resistor" && !letter ? reading(kind, 0, "a link", "") : undefined;
  if (digits.length < 3)
    return kind === "capacitor" && !digits.startsWith("0")
      ? reading(kind, timesTenTo(digits, -12), "picofarads", letter)
      : undefined;
  if (digits.length === 4 && kind !== "resistor") return undefined;
  const last = Number(digits.at(-1));
  // 010 is 1, but 047 is a decimal that has lost its point, and not 40 million.
  if (digits.startsWith("0") && last > 0) return undefined;
  const exponent = kind === "capacitor" && last >= 8 ? last - 10 : last;
  return reading(
    kind,
    timesTenTo(digits.slice(0, -1), exponent + unitExponent(kind)),
    `${digits.length}-digit code`,
    letter,
  );
}

/** On an electrolytic, the 8 of 108 is a power of ten like any other. */
function readLarge(code: string): Reading | undefined {
  const [, digits, letter = ""] = /^([1-9]\d)8([a-z]?)$/i.exec(code) ?? [];
  return digits ? reading("capacitor", timesTenTo(digits, -4), "3-digit code of an electrolytic", letter) : undefined;
}

/** .047 and 0.1K, as on film capacitors. */
function readMicrofarads(code: string): Reading | undefined {
  const [, digits, letter = ""] = /^(0?\.\d{0,3}[1-9]0?)([a-z]?)$/i.exec(code) ?? [];
  return digits ? reading("capacitor", timesTenTo(digits, -6), "microfarads", letter) : undefined;
}

/** 4R7, R22, 4K7J, 4n7. */
function readLettered(code: string, kind: PartKind): Reading | undefined {
  const [, whole, point = "", fraction, letter = ""] = /^(\d{0,3})([a-zμ])(\d{0,4})([a-z]?)$/i.exec(code) ?? [];
  const exponent = POINTS[kind][point];
  if (
    exponent === undefined ||
    !(whole || fraction) ||
    (point === "R" && kind === "capacitor" && !/^\d\d?$/.test(fraction ?? ""))
  )
    return undefined;
  // In 10nF and 47nH the last letter is the unit.
  const tolerance = point !== "R" && kind !== "resistor" && /^[FH]$/i.test(letter) ? "" : letter;
  return reading(kind, timesTenTo(`${whole}.${fraction}0`, exponent), "letter as decimal point", tolerance);
}

function readEia96(code: string): Reading | undefined {
  const [, position, letter = ""] = /^(\d\d)([A-Z])$/.exec(code.toUpperCase()) ?? [];
  const mantissa = mantissas("E96")[Number(position) - 1];
  const exponent = EIA_96_EXPONENTS[letter];
  return mantissa && exponent !== undefined
    ? reading("resistor", timesTenTo(mantissa, exponent), "EIA-96", "F")
    : undefined;
}

/** 2A104J: a rated voltage, then the code. */
function readWithVoltage(code: string): Reading | undefined {
  const [, exponent, letter = "", rest = ""] = /^([0-3])([A-Z])(\d{3}[A-Z]?)$/.exec(code.toUpperCase()) ?? [];
  const mantissa = VOLTAGE_MANTISSAS[letter];
  const part = readDigits(rest, "capacitor");
  return part && mantissa ? { ...part, voltage_v: timesTenTo(mantissa, Number(exponent)) } : undefined;
}

/** 104K50V: the code with its tolerance, then a rated voltage. */
function readBeforeVoltage(code: string): Reading | undefined {
  const [, start = "", volts] = /^([\d.]+[JKMZ])([1-9]\d{1,3})V$/.exec(code.toUpperCase()) ?? [];
  const part = readDigits(start, "capacitor") ?? readMicrofarads(start);
  return part && { ...part, voltage_v: Number(volts) };
}

/** Every reading of a printed code, the likeliest first. With no kind: resistors and capacitors. */
export function readPrinted(text: string, kind: PartKind | undefined): Reading[] {
  const code = text.replace(/\s/g, "");
  // Capacitors print a tolerance after three digits; a resistor's 470K is far likelier to mean kilohms.
  const hasTolerance = /^\d{3,4}[a-z]$/i.test(code) && !/(?:0[km]|r)$/i.test(code);
  const [digits, lettered] = [readDigits(code, "resistor"), readLettered(code, "resistor")];
  const resistors = hasTolerance ? [digits, lettered] : [lettered ?? digits, readEia96(code)];
  const capacitors = [
    readWithVoltage(code) ?? readBeforeVoltage(code),
    readDigits(code, "capacitor"),
    readLarge(code),
    readMicrofarads(code),
    readLettered(code, "capacitor"),
  ];
  const inductors = kind === "inductor" ? [readDigits(code, kind), readLettered(code, kind)] : [];
  const all = hasTolerance || capacitors[0] ? [...capacitors, ...resistors] : [...resistors, ...capacitors];
  return [...all, ...inductors].filter(
    (each): each is Reading => each !== undefined && each.kind === (kind ?? each.kind),
  );
}

/** Digits and a power of ten, or R as the point where the value is too small for that. */
export function writeDigits(kind: PartKind, value: number, count: 2 | 3): string | undefined {
  const figures = figuresOf(value, count, unitExponent(kind));
  if (!figures || figures.exponent > (kind === "capacitor" ? 7 : 9)) return undefined;
  const { digits, exponent } = figures;
  if (exponent >= 0) return `${digits}${exponent}`;
  if (exponent >= -count) return `${digits.slice(0, count + exponent)}R${digits.slice(count + exponent)}`;
  // R047: the zeros after the point take the place of closing ones.
  const fraction = digits.padStart(-exponent, "0");
  return /^0*$/.test(fraction.slice(count)) ? `R${fraction.slice(0, count)}` : undefined;
}

export function writeEia96(value: number): string | undefined {
  const figures = figuresOf(value, 3);
  const position = mantissas("E96").indexOf(Number(figures?.digits)) + 1;
  const letter = Object.keys(EIA_96_EXPONENTS).find((each) => EIA_96_EXPONENTS[each] === figures?.exponent);
  return position && letter ? `${String(position).padStart(2, "0")}${letter}` : undefined;
}

/** The letter that follows a capacitor's or an inductor's code. */
export function toleranceLetter(percent: number): string | undefined {
  return Object.keys(TOLERANCES).find((letter) => percent >= 1 && TOLERANCES[letter] === percent);
}

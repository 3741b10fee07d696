import { ToolError } from "../../../tool/tool-error.ts";
import { figuresOf, isStandard, type Reading, timesTenTo } from "./reading.ts";

interface Colour {
  readonly english: string;
  readonly japanese: string;
  readonly otherNames: readonly string[];
  /** As a multiplier; from 0 up it is also the colour's digit. */
  readonly exponent: number;
  readonly tolerance?: number | undefined;
  readonly tempco?: number | undefined;
}

function colour(names: string, exponent: number, tolerance?: number, tempco?: number): Colour {
  const [english = "", japanese = "", ...otherNames] = names.split(" ");
  return { english, japanese, otherNames, exponent, tolerance, tempco };
}

/** IEC 60062. */
const COLOURS: readonly Colour[] = [
  colour("pink 桃 ピンク もも", -3),
  colour("silver 銀 slv シルバー ぎん", -2, 10),
  colour("gold 金 golden gld ゴールド きん", -1, 5),
  colour("black 黒 blk ブラック くろ", 0, undefined, 250),
  colour("brown 茶 brn ブラウン ちゃ", 1, 1, 100),
  colour("red 赤 レッド あか", 2, 2, 50),
  colour("orange 橙 org orn オレンジ だいだい ダイダイ", 3, 0.05, 15),
  colour("yellow 黄 yel イエロー きいろ", 4, 0.02, 25),
  colour("green 緑 grn グリーン みどり", 5, 0.5, 20),
  colour("blue 青 blu ブルー あお", 6, 0.25, 10),
  colour("violet 紫 purple vio バイオレット パープル むらさき", 7, 0.1, 5),
  colour("grey 灰 gray gry グレー はい", 8, 0.05, 1),
  colour("white 白 wht ホワイト しろ", 9),
];

const BY_NAME = new Map(
  COLOURS.flatMap((each) => [each.english, each.japanese, ...each.otherNames].map((name) => [name, each])),
);
const NAME = new RegExp([...BY_NAME.keys()].sort((a, b) => b.length - a.length).join("|"), "g");
const SEPARATORS = /[\s,、。.・/;:|>→"'[\]-]|色|いろ|\band\b|\bnone\b|なし|無/g;

const NO_BAND_TOLERANCE = 20;
const GREY_NOTE = "A grey tolerance band means 0.05% on most charts, and 0.01% on some newer ones.";

/** Inductors count in microhenries. */
type BandedKind = "resistor" | "inductor";
const UNIT_EXPONENT: Readonly<Record<BandedKind, number>> = { resistor: 0, inductor: -6 };

/** Undefined where the text names no colour. */
export function coloursIn(text: string): Colour[] | undefined {
  const lower = text.toLowerCase();
  const colours = (lower.match(NAME) ?? []).flatMap((name) => BY_NAME.get(name) ?? []);
  if (colours.length === 0) return undefined;
  const unknown = lower.replace(NAME, " ").replace(SEPARATORS, " ").trim().split(" ")[0];
  if (unknown) {
    throw new ToolError(
      "unknown_code",
      `"${unknown}" is not a band colour. Write ${COLOURS.map(({ english }) => english).join(", ")}, or their Japanese names.`,
    );
  }
  return colours;
}

/** The reading from left to right, or why there is none. */
function readInOrder(bands: readonly Colour[], kind: BandedKind): Reading | string {
  const count = bands.length > 4 ? 3 : 2;
  const digits = bands.slice(0, count);
  const [multiplier, tolerance, tempco] = bands.slice(count);
  if (!multiplier || bands.length > 6) return `a part has 3 to 6 bands, not ${bands.length}`;
  const stray = digits.find(({ exponent }) => exponent < 0);
  if (stray) return `${stray.english} is not a digit`;
  if (tolerance && !tolerance.tolerance) return `${tolerance.english} is not a tolerance`;
  if (tempco && !tempco.tempco) return `${tempco.english} is not a temperature coefficient`;
  if (digits[0]?.exponent === 0) return "the first band is never black";
  return {
    kind,
    value: timesTenTo(digits.map(({ exponent }) => exponent).join(""), multiplier.exponent + UNIT_EXPONENT[kind]),
    scheme: `${bands.length} colour bands`,
    tolerance_percent: tolerance?.tolerance ?? NO_BAND_TOLERANCE,
    tempco_ppm: tempco?.tempco,
    note: tolerance?.english === "grey" ? GREY_NOTE : undefined,
  };
}

/** The reading as given; then the one from the other end, if that is a value that parts are made in. */
export function readBands(bands: readonly Colour[], kind: BandedKind): Reading[] {
  if (bands.length === 1 && bands[0]?.exponent === 0)
    return [{ kind: "resistor", value: 0, scheme: "one black band, a link", tolerance_percent: null }];
  const forwards = readInOrder(bands, kind);
  const backwards = readInOrder(bands.toReversed(), kind);
  const turned =
    typeof backwards === "string" ? undefined : { ...backwards, scheme: `${backwards.scheme} read from the other end` };
  if (typeof forwards !== "string") {
    return turned && isStandard(turned.value) && turned.value !== forwards.value ? [forwards, turned] : [forwards];
  }
  if (!turned)
    throw new ToolError(
      "unknown_code",
      `These bands are no valid code from either end: ${forwards}. Check the colours in good light.`,
    );
  return [{ ...turned, note: `The bands were given backwards, since ${forwards}. ${turned.note ?? ""}`.trim() }];
}

export interface Bands {
  readonly english: string;
  readonly japanese: string;
}

export interface BandedPart {
  readonly kind: BandedKind;
  readonly value: number;
  readonly tolerance: number;
  readonly tempco: number | undefined;
}

function bandFor(meaning: "tolerance" | "tempco", value: number, name: string): Colour {
  const band = COLOURS.find((each) => each[meaning] === value);
  if (band) return band;
  const known = [...new Set(COLOURS.flatMap((each) => each[meaning] ?? []))].sort((a, b) => a - b);
  throw new ToolError("invalid_arguments", `No band means a ${name} of ${value}. Write one of ${known.join(", ")}.`);
}

/** The bands with two or three digits. Undefined where that layout cannot say all of it. */
export function writeBands({ kind, value, tolerance, tempco }: BandedPart, digitCount: 2 | 3): Bands | undefined {
  const last = tolerance === NO_BAND_TOLERANCE ? [] : [bandFor("tolerance", tolerance, "tolerance_percent")];
  if (tempco !== undefined) last.push(bandFor("tempco", tempco, "tempco_ppm"));
  const figures = figuresOf(value, digitCount, UNIT_EXPONENT[kind]);
  // The count of bands tells the layout: three digits need a tolerance band, and a coefficient needs three digits.
  if (!figures || (digitCount === 3 ? tolerance === NO_BAND_TOLERANCE : tempco !== undefined)) return undefined;
  const first = [...figures.digits, figures.exponent].flatMap(
    (figure) => COLOURS.find(({ exponent }) => exponent === Number(figure)) ?? [],
  );
  if (first.length <= digitCount) return undefined;
  const bands = [...first, ...last];
  return {
    english: bands.map(({ english }) => english).join(" "),
    japanese: bands.map(({ japanese }) => japanese).join(""),
  };
}

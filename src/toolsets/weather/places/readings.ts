import { areasNamed } from "./areas.ts";
import { municipalityOf } from "./gazetteer.ts";
import { isJapanese } from "./spelling.ts";

/** One way to understand a location: a name, and what says where that is. */
export interface Reading {
  readonly name: string;
  readonly qualifiers: readonly string[];
  /** A part of the text that this reading does without. The answer says so. */
  readonly leftOut?: string;
}

/** Each further reading may cost a request. */
const MOST_TRAILING_WORDS = 5;
const MOST_READINGS = 10;
const LONGEST_AREA_NAME = 16;

const JAPANESE_POSTCODE = /^(?:〒 ?)?(\d{3})[-‐−ー ]?(\d{4})(?!\d)[ ,、]*(.*)$/;
/** The part of a full postal code that GeoNames lists, in the United States, Britain, Canada and the Netherlands. */
const POSTAL_DISTRICT = /\b(?:(\d{5})-\d{4}|([A-Z]{1,2}\d[A-Z\d]?) ?\d[A-Z]{2}|([A-Z]\d[A-Z]) ?\d[A-Z]\d)\b/i;

export function isPostcode(name: string): boolean {
  return /^(?=.*\d)[A-Z\d][A-Z\d -]{2,9}$/i.test(name) && !/[A-Z]{3}/i.test(name);
}

/** The likeliest reading comes first, and those that leave something out come last. */
export function readingsOf(text: string): Reading[] {
  const readings = [...japanesePostalReadings(text), ...read(text.replace(POSTAL_DISTRICT, "$1$2$3"))];
  return readings
    .filter(({ name }) => /[\p{L}\p{N}]/u.test(name))
    .sort((a, b) => Number(a.leftOut !== undefined) - Number(b.leftOut !== undefined))
    .slice(0, MOST_READINGS);
}

function read(text: string): Reading[] {
  const whole = splitTrailingWords(text);
  return isJapanese(text)
    ? [...whole, ...afterLeadingArea(text), ...withoutStreet(text)]
    : [...whole.flatMap(alsoWithoutKind), ...withoutPostcode(text)];
}

/** "portland maine" may be one name, or a name and its state. What follows a comma is never part of the name. */
function splitTrailingWords(text: string): Reading[] {
  const [head = "", ...tail] = text
    .split(/[,、]/)
    .map((part) => part.trim())
    .filter(Boolean);
  const starts = [...head.matchAll(/ ?\(| /g)].map(({ index }) => index).filter((index) => index > 0);
  const splits = starts.reverse().slice(0, MOST_TRAILING_WORDS);
  return [
    { name: head, qualifiers: tail },
    ...splits.map((index) => ({ name: head.slice(0, index), qualifiers: [head.slice(index).trim(), ...tail] })),
  ];
}

/** "Kansas City" is a whole name, and "Osaka City" is not. */
function alsoWithoutKind(reading: Reading): Reading[] {
  const name = reading.name.replace(/[ -](?:city|town|ward|shi|ku)$/i, "");
  return name === reading.name ? [reading] : [reading, { ...reading, name }];
}

/** Japanese puts the wider area first: 広島県府中市, フランスのパリ. */
function afterLeadingArea(text: string): Reading[] {
  for (let length = Math.min(LONGEST_AREA_NAME, text.length); length >= 2; length--) {
    const area = text.slice(0, length);
    if (areasNamed(area).length === 0) continue;
    // A prefecture seldom has two towns of one name, so the county adds nothing.
    const rest = text.slice(length).replace(/^[の・,、 ]*(?:.{1,5}?郡(?=[^市]+[町村]))?/, "");
    if (/^[市区町村]?$/.test(rest)) return [];
    return read(rest).map((reading) => ({ ...reading, qualifiers: [area, ...reading.qualifiers] }));
  }
  return [];
}

/** An address is answered for its municipality: 横浜市中区山下町 is 横浜市. */
function withoutStreet(text: string): Reading[] {
  // After a space or a comma comes a qualifier, which may not be left out, unless it is a ward.
  return [...text.matchAll(/(?<=^[^ ,、]+)[市区町村](?=[^ ,、(][^,、]+$| [^ ,、]+区$)/g)].map(({ index }) => ({
    name: text.slice(0, index + 1),
    qualifiers: [],
    leftOut: text.slice(index + 1).trim(),
  }));
}

/** GeoNames lacks many postal codes, so one may be left out if something else says where the place is. */
function withoutPostcode(text: string): Reading[] {
  const code = /\b\d{4,6}\b/.exec(text)?.[0];
  if (!code) return [];
  return splitTrailingWords(text.replace(code, "").replace(/ +/g, " "))
    .filter(({ qualifiers }) => qualifiers.length > 0)
    .map((reading) => ({ ...reading, leftOut: code }));
}

function japanesePostalReadings(text: string): Reading[] {
  const [, district, local, rest = ""] = JAPANESE_POSTCODE.exec(text) ?? [];
  if (!district) return [];
  const municipality = municipalityOf(`${district}${local}`);
  const byCode = municipality ? afterLeadingArea(`${municipality}, ${rest}`) : [];
  const byAddress = isJapanese(rest) ? read(rest) : [];
  return [...byCode, ...byAddress.map((reading) => ({ leftOut: `${district}-${local}`, ...reading }))];
}

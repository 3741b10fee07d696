import { CUSTOMARY_UNITS } from "./catalogue/customary.ts";
import type { Definition } from "./catalogue/definition.ts";
import { GENERAL_UNITS } from "./catalogue/general.ts";
import { JAPANESE_UNITS } from "./catalogue/japanese.ts";
import { PREFIXES, type Prefix, takesPrefix } from "./catalogue/prefixes.ts";
import { SI_UNITS } from "./catalogue/si.ts";
import { AMBIGUOUS_NAMES, CASELESS_SYMBOLS, NOT_UNITS, SHORTHANDS } from "./catalogue/spellings.ts";

export const DEFINITIONS: readonly Definition[] = [
  ...SI_UNITS,
  ...GENERAL_UNITS,
  ...CUSTOMARY_UNITS,
  ...JAPANESE_UNITS,
];

export interface Prefixed {
  readonly kind: "prefixed";
  readonly definition: Definition;
  readonly prefix?: Prefix;
}

/** What a name stands for. */
export type Reading =
  | Prefixed
  | { readonly kind: "product"; readonly product: string }
  | { readonly kind: "ambiguous"; readonly choices: string };

interface Index {
  readonly symbols: ReadonlyMap<string, Definition>;
  readonly names: ReadonlyMap<string, Definition>;
}

let built: Index | undefined;

function listOf(names: string | undefined): string[] {
  return names?.split(", ") ?? [];
}

/** Programs spell "nautical mile" as nauticalmile too. */
function withJoined(name: string): string[] {
  return name.includes(" ") ? [name, name.replaceAll(" ", "")] : [name];
}

function index(): Index {
  built ??= {
    symbols: new Map(DEFINITIONS.flatMap((unit) => [unit.symbol, ...listOf(unit.symbols)].map((key) => [key, unit]))),
    names: new Map(
      DEFINITIONS.flatMap((unit) =>
        listOf(unit.names)
          .flatMap(withJoined)
          .map((key) => [key, unit]),
      ),
    ),
  };
  return built;
}

function bySymbol(symbol: string): Definition | undefined {
  return index().symbols.get(symbol);
}

function byName(name: string): Definition | undefined {
  const { names } = index();
  const singular = name.endsWith("s") ? name.slice(0, -1) : name;
  return names.get(name) ?? names.get(singular);
}

function plain(definition: Definition | undefined): Prefixed | undefined {
  return definition && { kind: "prefixed", definition };
}

function withPrefix(name: string, form: "symbols" | "names"): Prefixed | undefined {
  for (const prefix of PREFIXES) {
    const start = prefix[form].find((spelling) => name.startsWith(spelling));
    const definition = start && (form === "symbols" ? bySymbol : byName)(name.slice(start.length));
    if (definition && takesPrefix(definition, prefix)) return { kind: "prefixed", definition, prefix };
  }
  return undefined;
}

function wholeWord(name: string): Reading | undefined {
  const choices = AMBIGUOUS_NAMES.get(name);
  if (choices) return { kind: "ambiguous", choices };
  const product = SHORTHANDS.get(name);
  return product ? { kind: "product", product } : plain(byName(name));
}

function inAnyCase(name: string): Reading | undefined {
  const lower = name.toLowerCase().replaceAll("_", " ");
  const symbol = CASELESS_SYMBOLS.find((candidate) => candidate.toLowerCase() === lower);
  return symbol ? { kind: "product", product: symbol } : (wholeWord(lower) ?? withPrefix(lower, "names"));
}

/** `square feet`, `立方メートル` and `cm2`. */
function raised(name: string): Reading | undefined {
  const [, square, cubic, named, numbered, digit] =
    /^(?:(?:(square |sq |平方)|(cubic |cu |立方))(.+)|([^\d]+)([23]))$/i.exec(name) ?? [];
  const base = named ?? numbered;
  const reading = base === undefined ? undefined : readSingle(base);
  if (!base || !reading) return undefined;
  if (reading.kind === "ambiguous") return reading;
  // Only lengths and seconds take a bare digit, or R2 and V3 would be units.
  if (
    digit &&
    !(reading.kind === "prefixed" && ["m", "s", "in", "ft", "yd", "mi"].includes(reading.definition.symbol))
  ) {
    return undefined;
  }
  return { kind: "product", product: `${base.replaceAll(" ", "_")}^${square ? 2 : cubic ? 3 : digit}` };
}

// The order decides clashes: `min` is no milli-inch, and `pT` is a picotesla though `pt` and `Pints` are pints.
function readSingle(name: string): Reading | undefined {
  if (NOT_UNITS.has(name)) return undefined;
  return plain(bySymbol(name)) ?? wholeWord(name) ?? withPrefix(name, "symbols") ?? inAnyCase(name);
}

export function readName(name: string): Reading | undefined {
  const normal = name.normalize("NFKC");
  return readSingle(normal) ?? raised(normal);
}

/** The short form, unless that reads as something else: `kt` could be knots, so a kilotonne is spelt out. */
export function symbolOf({ definition, prefix }: Prefixed): string {
  if (!prefix) return definition.symbol;
  const short = `${prefix.symbols[0]}${definition.symbol}`;
  const reading = readName(short);
  const readsBack = short === "kg" || (reading?.kind === "prefixed" && reading.definition === definition);
  return readsBack ? short : `${prefix.names[0]}${listOf(definition.names)[0]}`;
}

/** Names to suggest for a misspelt one. */
export function unitNames(): string[] {
  const { symbols, names } = index();
  const common = [
    "kilometer",
    "centimeter",
    "millimeter",
    "kilogram",
    "milligram",
    "milliliter",
    "kilowatt",
    "megabyte",
    "gigabyte",
  ];
  return [...symbols.keys(), ...names.keys(), ...CASELESS_SYMBOLS, ...common];
}

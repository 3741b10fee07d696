// What `ans` and stored names hold. This is a stored format: add to it, and keep reading what is here.
import { withBudget } from "../budget.ts";
import { MathError } from "../errors.ts";
import type { Value } from "../functions/value.ts";
import { precision, withPrecision } from "../number/index.ts";
import { run } from "./evaluate.ts";
import { parse } from "./parse/program.ts";
import { Session } from "./scope.ts";
import { decodeValue, encodeValue, type StoredData } from "./stored-data.ts";

export type StoredValues = Readonly<Record<string, StoredValue>>;

/** An exact value is just its `data`. An inexact one also has the `definition` from which more digits can be had. */
export interface StoredValue {
  readonly version: 1;
  /** Absent where the value is too large to keep. */
  readonly data?: StoredData | undefined;
  readonly definition?: Definition;
  /** Set where the value rests on an estimate. */
  readonly estimatedDigits?: number;
}

interface Definition {
  readonly source: string;
  /** The stored values that the source names, as they were then. */
  readonly variables: StoredValues;
  readonly now: number;
  /** The working precision at which `data` was found. */
  readonly bits: number;
  /** The size of this definition with all those inside it, in characters. */
  readonly weight: number;
}

const STEP_WEIGHT = 200;
/** About 16 short steps. A chain that is heavier is frozen into one ball, so that it stops growing. */
const MAX_INHERITED_WEIGHT = 3300;
/** The digits at which to freeze, and to try next if that takes too long. */
const FROZEN_DIGITS = [1200, 120];
const FREEZING_MS = 400;

/** The value at the working precision. What it has to say about estimates goes to `session`. */
export function recall(stored: StoredValue, name: string, session: Session): Value {
  const { data, definition, estimatedDigits } = stored;
  if (estimatedDigits !== undefined) {
    session.estimated(estimatedDigits);
    session.warn(`The digits of ${name} are estimated, not proved.`);
  }
  if (definition && (data === undefined || precision() > definition.bits)) return replay(definition);
  if (data !== undefined) return decodeValue(data);
  throw new MathError("too_large", `${name} was too large to keep. Write its expression again.`);
}

/** A session in which each stored value is worked out at most once. */
export function sessionWith(variables: StoredValues, now: number): Session {
  const session: Session = new Session((name) => {
    const stored = Object.hasOwn(variables, name) ? variables[name] : undefined;
    const value = stored && recall(stored, name, session);
    if (value !== undefined) session.variables.set(name, value);
    return value;
  }, now);
  return session;
}

function replay({ source, variables, now }: Pick<Definition, "source" | "variables" | "now">): Value {
  try {
    return run(parse(source, { variables: Object.keys(variables) }), sessionWith(variables, now));
  } catch (error) {
    // The place would be one in the old source.
    if (error instanceof MathError) error.place = undefined;
    throw error;
  }
}

/** Call it inside `refine`. The result may be too heavy to keep: see `lighten`. */
export function store(value: Value, source: string, variables: StoredValues, session: Session): StoredValue {
  const { data, isExact } = encodeValue(value);
  const { now, estimatedDigits } = session;
  if (isExact) return { version: 1, data, definition: undefined, estimatedDigits };
  const inherited = Object.values(variables).reduce((total, { definition }) => total + (definition?.weight ?? 0), 0);
  const weight = STEP_WEIGHT + source.length + inherited;
  return { version: 1, data, definition: { source, variables, now, bits: precision(), weight }, estimatedDigits };
}

/** Replaces a definition that has inherited too much with its value at high precision. */
export function lighten(stored: StoredValue, timeLimitMs: number): StoredValue {
  const { definition } = stored;
  if (!definition || definition.weight - definition.source.length - STEP_WEIGHT <= MAX_INHERITED_WEIGHT) return stored;
  const bare = { ...stored, definition: undefined };
  for (const digits of FROZEN_DIGITS) {
    try {
      const bits = Math.max(4 * digits, 2 * definition.bits);
      const { data } = withBudget(FREEZING_MS, () => withPrecision(bits, () => encodeValue(replay(definition))));
      if (data !== undefined) return { ...bare, data };
    } catch (error) {
      // A caller with little time is going to try again with more, and should not lose digits for its haste.
      if (!(error instanceof MathError) || (error.code === "time_limit" && timeLimitMs < FREEZING_MS)) throw error;
    }
  }
  return bare;
}

import { AREAS } from "./areas.ts";
import type { Builtin } from "./builtin.ts";
import { withoutLibrary } from "./libraries.ts";

let byName: ReadonlyMap<string, readonly Builtin[]> | undefined;

function index(): ReadonlyMap<string, readonly Builtin[]> {
  if (byName) return byName;
  const names = new Map<string, Builtin[]>();
  for (const declared of AREAS.flatMap(({ builtins }) => builtins)) {
    for (const name of [declared.name, ...(declared.aliases ?? [])])
      names.set(name, [...(names.get(name) ?? []), declared]);
  }
  byName = names;
  return names;
}

/** The built-ins that a name may mean, in any letter case and with any library's prefix. */
export function findBuiltins(name: string): readonly Builtin[] | undefined {
  const names = index();
  const exact = names.get(name);
  if (exact) return exact;
  const folded = name.toLowerCase();
  return folded.includes(".")
    ? (names.get(folded.replace(/^numpy\./, "np.")) ?? names.get(withoutLibrary(folded)))
    : names.get(folded);
}

export function takesFormula({ parameters }: Builtin): boolean {
  return parameters[0]?.type.manner === "formula";
}

/** For the parser, which spells `5!` as a call of factorial. */
export function builtinNamed(name: string, withFormula = false): Builtin {
  const found = findBuiltins(name)?.find((candidate) => takesFormula(candidate) === withFormula);
  if (!found) throw new RangeError(`No built-in is called ${name}`);
  return found;
}

export function builtinNames(): string[] {
  return [...index().keys()];
}

// The tree that the parser builds. Names are already resolved, and conventions already decided.
import type { Place } from "../errors.ts";
import type { Builtin } from "../functions/builtin.ts";
import type { Comparator } from "../functions/comparison.ts";
import type { Constant } from "../functions/constants.ts";
import type { Operator, UnaryOperator } from "../functions/operators.ts";
import type { Value } from "../functions/value.ts";
import type { Unit } from "../units/unit.ts";

export type Node = Place &
  (
    | { readonly type: "literal"; readonly text: string; readonly value: Value }
    /** A number too extreme for a fraction, so that its value depends on the working precision. */
    | { readonly type: "extreme"; readonly text: string }
    | { readonly type: "variable"; readonly name: string }
    | { readonly type: "constant"; readonly constant: Constant }
    | { readonly type: "list"; readonly items: readonly Node[] }
    | { readonly type: "unary"; readonly operator: UnaryOperator; readonly operand: Node }
    | { readonly type: "power"; readonly base: Node; readonly exponent: Node }
    /** Left to right. It is flat, so that a sum of any length needs no deep stack. */
    | { readonly type: "chain"; readonly first: Node; readonly steps: readonly Step[] }
    | { readonly type: "comparison"; readonly first: Node; readonly steps: readonly Step<Comparator>[] }
    | { readonly type: "logic"; readonly operator: "and" | "or"; readonly operands: readonly Node[] }
    /** A remainder of something that holds a power, which need not be worked out in full. */
    | { readonly type: "residue"; readonly operand: Node; readonly modulus: Node }
    /** One argument for each parameter, but any number for a `rest` one. */
    | { readonly type: "call"; readonly builtin: Builtin; readonly args: readonly (Node | undefined)[] }
    | { readonly type: "application"; readonly name: string; readonly args: readonly Node[] }
    | { readonly type: "quantity"; readonly magnitude: Node; readonly unit: Unit }
    /** `target` is a time zone if the operand is a date. */
    | { readonly type: "conversion"; readonly operand: Node; readonly target: string; readonly unit: Unit | undefined }
    | { readonly type: "selection"; readonly list: Node; readonly condition: Node }
    | {
        readonly type: "comprehension";
        readonly item: Node;
        readonly name: string;
        readonly source: Node;
        readonly condition: Node | undefined;
      }
  );

export type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;

export interface Step<Kind = Operator> {
  readonly operator: Kind;
  readonly operand: Node;
  /** On `a ± b%`: an `a` smaller than this in size may itself be a rate, so the step is refused. */
  readonly ambiguousBelow?: number;
}

export type Statement = Place &
  (
    | { readonly type: "expression"; readonly value: Node }
    | { readonly type: "assignment"; readonly name: string; readonly value: Node }
    | {
        readonly type: "definition";
        readonly name: string;
        readonly parameters: readonly string[];
        readonly value: Node;
      }
  );

/** How a closing `to …` wants the result shown. The value itself is not changed. */
export type Format =
  | { readonly type: "base"; readonly base: number }
  | { readonly type: "digits"; readonly digits: number }
  | { readonly type: "units"; readonly units: readonly Unit[] }
  | { readonly type: "fraction" | "percent" };

/** How far the text was from the plain form: not at all, in spelling only, or by a convention that others may not share. */
export type Reading = "plain" | "spelling" | "convention";

export interface Program {
  readonly source: string;
  readonly statements: readonly Statement[];
  /** The text of each statement, with the signs and counters that left no token. */
  readonly typed: readonly Place[];
  readonly format: Format | undefined;
  readonly reading: Reading;
  readonly warnings: readonly string[];
}

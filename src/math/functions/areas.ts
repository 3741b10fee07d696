import { bitBuiltins } from "./bits.ts";
import type { Builtin } from "./builtin.ts";
import { calculusBuiltins } from "./calculus.ts";
import { dateBuiltins } from "./dates.ts";
import { continuousDistributionBuiltins } from "./distributions-continuous.ts";
import { discreteDistributionBuiltins } from "./distributions-discrete.ts";
import { elementaryBuiltins } from "./elementary.ts";
import { cashFlowBuiltins } from "./finance-flows.ts";
import { loanBuiltins } from "./finance-loans.ts";
import { helpBuiltin } from "./help.ts";
import { integerBuiltins } from "./integers.ts";
import { libraryBuiltins } from "./libraries.ts";
import { listBuiltins } from "./lists.ts";
import { logicBuiltins } from "./logic.ts";
import { matrixBuiltins } from "./matrices.ts";
import { roundingBuiltins } from "./rounding.ts";
import { spreadsheetBuiltins } from "./spreadsheets.ts";
import { statisticsBuiltins } from "./statistics.ts";
import { trigonometryBuiltins } from "./trigonometry.ts";

export interface Area {
  /** One word, which help() takes as a topic. */
  readonly name: string;
  readonly builtins: readonly Builtin[];
}

/** Every function of the language. */
export const AREAS: readonly Area[] = [
  { name: "Elementary", builtins: elementaryBuiltins },
  { name: "Rounding", builtins: roundingBuiltins },
  { name: "Trigonometry", builtins: trigonometryBuiltins },
  { name: "Lists", builtins: listBuiltins },
  { name: "Statistics", builtins: statisticsBuiltins },
  { name: "Distributions", builtins: [...continuousDistributionBuiltins, ...discreteDistributionBuiltins] },
  { name: "Finance", builtins: [...loanBuiltins, ...cashFlowBuiltins] },
  { name: "Calculus", builtins: calculusBuiltins },
  { name: "Matrices", builtins: matrixBuiltins },
  { name: "Integers", builtins: integerBuiltins },
  { name: "Bits", builtins: bitBuiltins },
  { name: "Dates", builtins: dateBuiltins },
  { name: "Logic", builtins: logicBuiltins },
  { name: "Libraries", builtins: libraryBuiltins },
  { name: "Spreadsheets", builtins: spreadsheetBuiltins },
  { name: "Help", builtins: [helpBuiltin(() => AREAS)] },
];

import { failureText } from "../runtime/result.ts";
import type { Outcome } from "../runtime/runtime.ts";
import { EXIT, type ExitCode, print, printError } from "./command.ts";

const USAGE_CODES = ["unknown_tool", "invalid_arguments"];

/** Prints an outcome. As JSON, a failure goes to stdout too, so that a pipe gets one line for each call. */
export function report(outcome: Outcome, asJson: boolean | undefined): ExitCode {
  if (outcome.ok) {
    print(asJson ? JSON.stringify(outcome.data) : outcome.text);
    return EXIT.ok;
  }
  const { code, message } = outcome;
  if (asJson) print(JSON.stringify({ error: { code, message } }));
  else printError(failureText(outcome));
  return USAGE_CODES.includes(code) ? EXIT.usage : EXIT.refused;
}

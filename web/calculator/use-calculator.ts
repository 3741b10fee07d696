import { useEffect, useRef, useState } from "preact/hooks";
import type { Outcome } from "../../src/runtime/runtime.ts";
import { callInNotebook } from "../api.ts";
import type { Entry } from "./history.tsx";

/** Long enough that steady typing sends a handful of requests a second at most. */
const PAUSE_MS = 120;

interface Shown {
  readonly outcome: Outcome;
  /** The expression that it answers. */
  readonly expression: string;
  /** Whether the user asked for it with Enter. Until then, an error may only mean that the typing is not done. */
  readonly isFinal: boolean;
}

export interface CalculatorState {
  readonly expression: string;
  readonly digits: number;
  readonly shown: Shown | undefined;
  readonly history: readonly Entry[];
  type(expression: string): void;
  changeDigits(digits: number): void;
  keep(): void;
  clearHistory(): void;
}

export function useCalculator(isShown: boolean): CalculatorState {
  const [expression, setExpression] = useState("");
  const [digits, setDigits] = useState(15);
  const [shown, setShown] = useState<Shown>();
  const [history, setHistory] = useState<readonly Entry[]>([]);
  const preview = useRef<AbortController>(undefined);
  // Each request waits for the Enter before it, or it could read an `ans` that is not there yet.
  const kept = useRef(Promise.resolve());

  useEffect(() => {
    if (!isShown || expression.trim() === "") return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    preview.current = controller;
    const timer = setTimeout(async () => {
      await kept.current;
      const outcome = await callInNotebook("calculate", { expression, digits }, { preview: true, signal });
      if (signal.aborted) return;
      // An expression that Enter has refused stays refused while it is put back for mending.
      setShown((last) => ({
        outcome,
        expression,
        isFinal: !outcome.ok && last?.expression === expression && last.isFinal,
      }));
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [expression, digits, isShown]);

  useEffect(() => {
    if (isShown) void loadHistory();
    // A form in another view may change `ans`, and then more digits of it would not be this answer's.
    else setShown(undefined);
  }, [isShown]);

  async function loadHistory(): Promise<void> {
    const outcome = await callInNotebook("get_calculation_history", {}, { preview: true });
    setHistory(outcome.ok ? (outcome.data.history as Entry[]) : []);
  }

  function type(text: string): void {
    setExpression(text);
    if (text.trim() === "") setShown(undefined);
  }

  async function changeDigits(count: number): Promise<void> {
    setDigits(count);
    if (expression !== "" || !shown?.outcome.ok || shown.outcome.data.exact) return;
    const outcome = await callInNotebook("calculate", { expression: "ans", digits: count }, { preview: true });
    if (outcome.ok) setShown((last) => (last === shown ? { ...shown, outcome } : last));
  }

  function keep(): void {
    if (expression.trim() === "") return;
    preview.current?.abort();
    setExpression("");
    kept.current = kept.current.then(async () => {
      const outcome = await callInNotebook("calculate", { expression, digits });
      setShown({ outcome, expression, isFinal: true });
      if (outcome.ok) await loadHistory();
      else setExpression((typedSince) => typedSince || expression);
    });
  }

  function clearHistory(): void {
    void callInNotebook("clear_history", {}).then(loadHistory);
  }

  return { expression, digits, shown, history, type, changeDigits, keep, clearHistory };
}

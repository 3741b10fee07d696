import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { FaultText } from "../parts/fault-note.tsx";
import { focusIfKeyboard, TextBox } from "../parts/text-box.tsx";
import { useWords } from "../words/language.ts";
import { Answer } from "./answer.tsx";
import { History } from "./history.tsx";
import { useCalculator } from "./use-calculator.ts";

const DIGITS = [6, 15, 30, 100, 1000];

export function Calculator({ isShown }: { isShown: boolean }): VNode {
  const words = useWords().calculator;
  const calculator = useCalculator(isShown);
  const { expression, shown, history } = calculator;
  const box = useRef<HTMLTextAreaElement>(null);
  const isStale = expression !== "" && shown?.expression !== expression;

  useEffect(() => {
    if (!isShown) return;
    focusIfKeyboard(box);
    scrollTo(0, 0);
  }, [isShown]);

  function pick(text: string): void {
    calculator.type(text);
    focusIfKeyboard(box);
  }

  function submit(event: Event): void {
    event.preventDefault();
    calculator.keep();
  }

  return (
    <div class="column calculator" hidden={!isShown}>
      <hgroup class="intro">
        <h1>{words.title}</h1>
        <p>{words.lead}</p>
      </hgroup>
      <form class="card slate" onSubmit={submit}>
        <TextBox
          boxRef={box}
          value={expression}
          onText={calculator.type}
          aria-label={words.expression}
          placeholder={words.placeholder}
          spellcheck={false}
          enterkeyhint="done"
        />
        <div class="answer" role="status" aria-busy={isStale}>
          {shown?.outcome.ok && expression === "" && <p class="asked">{shown.expression}</p>}
          {shown?.outcome.ok && <Answer fields={shown.outcome.data} text={shown.outcome.text} />}
          {shown?.outcome.ok === false && (
            <div class={shown.isFinal ? "fault" : "muted"}>
              <FaultText fault={shown.outcome} />
            </div>
          )}
        </div>
        <footer>
          <label>
            {words.digits}
            <select
              value={calculator.digits}
              onChange={(event) => calculator.changeDigits(Number(event.currentTarget.value))}
            >
              {DIGITS.map((digits) => (
                <option key={digits} value={digits}>
                  {digits}
                </option>
              ))}
            </select>
          </label>
          <span class="hint">{words.hint}</span>
          <button type="submit" class="primary">
            {words.keep}
          </button>
        </footer>
      </form>
      <ul class="chips" aria-label={words.examplesTitle}>
        {words.examples.map((example) => (
          <li key={example}>
            <button type="button" onClick={() => pick(example)}>
              {example}
            </button>
          </li>
        ))}
      </ul>
      {history.length > 0 && <History entries={history} onPick={pick} onClear={calculator.clearHistory} />}
    </div>
  );
}

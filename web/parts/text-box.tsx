import type { RefObject, TextareaHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props extends TextareaHTMLAttributes<HTMLTextAreaElement> {
  readonly value: string;
  /** Enter starts a new line, and Ctrl+Enter submits. Otherwise Enter submits, and Shift+Enter starts a new line. */
  readonly isMultiline?: boolean;
  readonly boxRef?: RefObject<HTMLTextAreaElement | null>;
  onText(text: string): void;
}

/** Safari ends a composition before it reports the Enter that ended it, and gives that Enter this code. */
const IME_KEY_CODE = 229;

/** A field that grows with its text. The Enter that confirms Japanese input submits nothing. */
export function TextBox({ isMultiline, boxRef, onText, ...attributes }: Props): VNode {
  const ownRef = useRef<HTMLTextAreaElement>(null);
  const box = boxRef ?? ownRef;

  useLayoutEffect(() => {
    if (!box.current || CSS.supports("field-sizing", "content")) return;
    box.current.style.height = "";
    if (box.current.scrollHeight > box.current.clientHeight)
      box.current.style.height = `${box.current.scrollHeight + 2}px`;
  });

  function submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (isMultiline ? !event.ctrlKey && !event.metaKey : event.shiftKey) return;
    event.preventDefault();
    box.current?.form?.requestSubmit();
  }

  return (
    <textarea
      {...attributes}
      ref={box}
      rows={1}
      autocapitalize="off"
      onInput={(event) => onText(event.currentTarget.value)}
      onKeyDown={submitOnEnter}
    />
  );
}

/** For a view that has just been shown. On a touch screen, focus would cover the view with the keyboard. */
export function focusIfKeyboard(box: RefObject<HTMLElement | null>): void {
  if (matchMedia("(pointer: fine)").matches) box.current?.focus();
}

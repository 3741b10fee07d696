import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../words/language.ts";

export function CopyButton({ text }: { text: string }): VNode | null {
  const words = useWords();
  const [copied, setCopied] = useState<string>();
  // Browsers offer the clipboard only over HTTPS and on localhost.
  if (!navigator.clipboard) return null;
  return (
    <button type="button" class="quiet" onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}>
      {copied === text ? words.copied : words.copy}
    </button>
  );
}

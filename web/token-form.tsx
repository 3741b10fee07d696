import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "./storage.ts";
import { useWords } from "./words/language.ts";

export function TokenForm({ onToken }: { onToken(): void }): VNode {
  const words = useWords().token;
  const [token, setToken] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    remember("token", token.trim());
    onToken();
  }

  return (
    <form class="card notice" onSubmit={submit}>
      <h1>{words.title}</h1>
      <p class="muted">{words.hint}</p>
      <label class="field">
        {words.label}
        <input
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          onInput={(event) => setToken(event.currentTarget.value)}
        />
      </label>
      {recall("token") && (
        <p class="fault" role="alert">
          {words.refused}
        </p>
      )}
      <button type="submit" class="primary">
        {words.submit}
      </button>
    </form>
  );
}

import { CALL_LIMIT_MS } from "../runtime/deadline.ts";
import type { ToolDescription } from "../runtime/runtime.ts";
import type { Context, Log } from "../tool/context.ts";
import { ToolError } from "../tool/tool-error.ts";
import type { Answer, Call, ModuleSetup, Result } from "./messages.ts";
import { WatchedThread } from "./watched-thread.ts";

interface Unanswered {
  readonly call: Call;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * A module of a user's tools. It lives in a thread of its own, where its calls overlap and share its state, and where
 * a loop or a crash cannot take the server with it. A thread that has ended is replaced at the next call.
 */
export class OwnModule {
  readonly #setup: ModuleSetup;
  readonly #log: Log;
  readonly #unanswered = new Map<number, Unanswered>();
  #thread: WatchedThread | undefined;
  #isLoaded = false;
  #lastId = 0;

  constructor(setup: ModuleSetup, log: Log) {
    this.#setup = setup;
    this.#log = log;
  }

  load(): Promise<readonly ToolDescription[]> {
    return this.#live().loaded;
  }

  call(tool: string, input: unknown, { signal, caller }: Context): Promise<Result> {
    const id = ++this.#lastId;
    const call: Call = { kind: "call", id, tool, input, caller, endsAt: Date.now() + CALL_LIMIT_MS };
    return new Promise((resolve, reject) => {
      this.#live().post(call);
      this.#unanswered.set(id, { call, resolve, reject });
      signal.addEventListener("abort", () => {
        this.#unanswered.delete(id);
        this.#thread?.post({ kind: "cancel", id });
        reject(signal.reason);
      });
    });
  }

  #live(): WatchedThread {
    if (this.#thread) return this.#thread;
    this.#thread = new WatchedThread(this.#setup, {
      log: this.#log,
      onAnswer: (answer) => this.#settle(answer),
      onEnd: (cause, lastBegun) => this.#recover(cause, lastBegun),
    });
    // A failure to load reaches the waiting calls through `onEnd`.
    this.#thread.loaded.then(
      () => (this.#isLoaded = true),
      () => {},
    );
    return this.#thread;
  }

  #settle(answer: Answer): void {
    const waiter = this.#unanswered.get(answer.id);
    this.#unanswered.delete(answer.id);
    if (answer.kind === "result") waiter?.resolve(answer.result);
    else if (answer.kind === "refusal") waiter?.reject(new ToolError(answer.code, answer.message));
    else waiter?.reject(Object.assign(new Error(), { stack: answer.stack }));
  }

  /** A call that had begun may have had its effect, so only those that had not are sent again. */
  #recover(cause: Error, lastBegun: number): void {
    const wasLoaded = this.#isLoaded;
    this.#isLoaded = false;
    this.#thread = undefined;
    if (wasLoaded) this.#log("error", "module_ended", { file: this.#setup.file, error: cause.stack });
    for (const [id, { call, reject }] of this.#unanswered) {
      if (wasLoaded && id > lastBegun) {
        this.#live().post(call);
      } else {
        this.#unanswered.delete(id);
        reject(cause);
      }
    }
  }
}

import type { Context, Log, Services, Settings } from "../tool/context.ts";
import type { Fetch } from "../tool/fetch.ts";
import type { Notebook } from "../tool/notebook.ts";
import type { CallLimits, Computer } from "./computer.ts";

/** A class, because a getter on a prototype is free and one on an object literal is paid for on every call. */
export class CallContext implements Context {
  readonly settings: Settings;
  readonly now: () => number;
  readonly log: Log;
  readonly fetch: Fetch;
  readonly compute: Context["compute"];
  readonly notebook: Notebook | undefined;
  readonly #limits: CallLimits;

  constructor(services: Services, computer: Computer, limits: CallLimits, notebook: Notebook | undefined) {
    this.settings = services.settings;
    this.now = services.now;
    this.log = services.log;
    this.fetch = services.fetch;
    this.compute = (task, input) => computer.compute(task, input, limits);
    this.notebook = notebook;
    this.#limits = limits;
  }

  get caller(): string | undefined {
    return this.#limits.caller;
  }

  get signal(): AbortSignal {
    return this.#limits.deadline.signal;
  }
}

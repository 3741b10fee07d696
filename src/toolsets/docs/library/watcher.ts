import { type FSWatcher, watch } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isPrivate } from "./walk.ts";

type Scan = (onEnter: (directory: string) => void) => Promise<void>;

/** Elsewhere Node imitates this by watching every file, private ones too. */
const WATCHES_TREES = process.platform === "darwin" || process.platform === "win32";
/** The system has a limited number, for all of the user's programs. */
const MOST_WATCHES = WATCHES_TREES ? 1 : 2000;
/** Scans that no search is known to need take at most one part in this many of the time. */
const REST_RATIO = 20;
const AFFORDABLE_MS = 250;
const QUIET_MS = 1000;

/**
 * Decides when to scan the folder. The system's events are quick but may be missing, as on a network drive, so a search
 * also scans if the last scan is old for what it cost.
 */
export class Watcher {
  readonly #scan: Scan;
  #watches: FSWatcher[] = [];
  #hasChanged = true;
  #lastEndedAt = 0;
  #lastCostMs = 0;
  #latest: Promise<void> = Promise.resolve();
  #queued: Promise<void> | undefined;
  /** The latest scan that searches must wait for. */
  #needed: Promise<void> = this.#latest;
  #timer: NodeJS.Timeout | undefined;

  /** `scan` must not reject. */
  constructor(scan: Scan) {
    this.#scan = scan;
  }

  /** Resolves when the changes made before now have been scanned. */
  async caughtUp(): Promise<void> {
    // Between two turns the event loop polls, and so delivers the events that are already due.
    await nextTurn();
    await nextTurn();
    const isOld = performance.now() - this.#lastEndedAt > this.#lastCostMs * REST_RATIO;
    if (this.#hasChanged || (isOld && this.#lastCostMs <= AFFORDABLE_MS)) this.#needed = this.#enqueue();
    else if (isOld) void this.#enqueue();
    return this.#needed;
  }

  #enqueue(): Promise<void> {
    this.#queued ??= this.#latest.then(() => this.#run());
    this.#latest = this.#queued;
    return this.#queued;
  }

  async #run(): Promise<void> {
    const startedAt = performance.now();
    const previous = this.#watches;
    this.#queued = undefined;
    this.#hasChanged = false;
    this.#lastEndedAt = Number.POSITIVE_INFINITY;
    // Watches are renewed, because a directory may have been replaced by another of the same name.
    this.#watches = [];
    await this.#scan((directory) => this.#watch(directory));
    for (const each of previous) each.close();
    this.#lastEndedAt = performance.now();
    this.#lastCostMs = this.#lastEndedAt - startedAt;
  }

  #watch(directory: string): void {
    if (this.#watches.length >= MOST_WATCHES) return;
    try {
      const options = { persistent: false, recursive: WATCHES_TREES };
      this.#watches.push(watch(directory, options, (_, path) => this.#notice(path ?? "")).on("error", () => {}));
    } catch {
      // Scans by age still find the changes.
    }
  }

  #notice(path: string): void {
    if (path.split(/[/\\]/).some((name) => isPrivate(name) && name !== ".gitignore")) return;
    this.#hasChanged = true;
    this.#timer ??= setTimeout(
      () => {
        this.#timer = undefined;
        if (this.#hasChanged) void this.caughtUp();
      },
      Math.max(QUIET_MS, this.#lastCostMs * REST_RATIO),
    ).unref();
  }
}

import { type Arguments, reasonOf, type ToolSignature, Unreadable, type WrittenCall } from "./call.ts";
import { type Cursor, type Reading, readWhole } from "./cursor.ts";
import { callsInJson, NAME_IN_JSON } from "./json-calls.ts";
import { Lexicon } from "./lexicon.ts";
import { BLANKS, REST_OF_LINE, readObject, SPACE } from "./literal.ts";
import { AFTER_CALL, AFTER_NAME, type Follower } from "./markers.ts";
import { readKeywordArguments } from "./pythonic.ts";
import { readString } from "./string-literal.ts";
import { ARGUMENT_TAGS, readTaggedArguments } from "./tagged.ts";

/** What surrounds a place where a call may start. */
export interface Setting {
  /** Markup has announced a call. */
  readonly isMarked: boolean;
  readonly isInList: boolean;
  readonly isFenced: boolean;
}

/** Calls, or the text that was passed before it turned out to be none. */
export type Attempt = WrittenCall[] | string;

const NAME = /[\w.\-\\]*/y;
const CALL_ID = /\w*/y;
const NO_OBJECT = new Unreadable("The arguments must be one JSON object.");

/** Reads the call that starts at the cursor, in whichever form it has. */
export class CallReader {
  readonly #cursor: Cursor;
  readonly #tools: ReadonlyMap<string, ToolSignature>;
  readonly #names: Lexicon<string>;
  #quotedNames: Lexicon<string> | undefined;

  constructor(cursor: Cursor, tools: readonly ToolSignature[]) {
    this.#cursor = cursor;
    this.#tools = new Map(tools.map((tool) => [tool.name, tool]));
    this.#names = new Lexicon(tools.flatMap(({ name }) => spellingsOf(name).map((word) => [word, name])));
  }

  *read(setting: Setting): Reading<Attempt> {
    const first = yield* this.#cursor.peek();
    if (first === "{") return yield* this.#readJson(setting);
    if (first === '"' || first === "'") return setting.isInList ? yield* this.#readQuoted() : "";
    const name = setting.isMarked || setting.isInList ? yield* this.#readAnyName() : yield* this.readName();
    return name ? yield* this.readArgumentsOf(name, setting) : this.#cursor.take();
  }

  /** The name of one of our tools, if one starts here. */
  *readName(): Reading<string | undefined> {
    return (yield* this.#cursor.acceptAny(this.#names))?.meaning;
  }

  /** Whether `name(` starts here, for one of our tools. */
  *seesCall(): Reading<boolean> {
    const name = yield* this.#cursor.find(this.#names);
    return name !== undefined && (yield* this.#cursor.sees(`${name.word}(`));
  }

  *readArgumentsOf(name: string, setting: Setting): Reading<Attempt> {
    const cursor = this.#cursor;
    let isMeant = setting.isMarked;
    try {
      for (;;) {
        if (yield* cursor.sees("(")) return yield* this.#readPythonic(name, setting);
        yield* cursor.run(SPACE);
        const between = yield* cursor.acceptAny(AFTER_NAME);
        if (!between) break;
        if (between.meaning === "callId") yield* cursor.run(CALL_ID);
        isMeant ||= between.meaning === "link";
      }
      const tool = this.#tools.get(name);
      if (!tool && !isMeant) return cursor.take();
      if (yield* cursor.sees("{")) return [{ name, arguments: yield* readObject(cursor) }];
      if (yield* cursor.find(ARGUMENT_TAGS)) return [{ name, arguments: yield* readTaggedArguments(cursor, tool) }];
      if (tool && isMeant) throw NO_OBJECT;
      return cursor.take();
    } catch (thrown) {
      const fault = reasonOf(thrown);
      return isMeant ? broken(name, fault, yield* this.#takeLine()) : cursor.take();
    }
  }

  *#readAnyName(): Reading<string> {
    const name = ((yield* this.readName()) ?? "") + (yield* this.#cursor.run(NAME)).replaceAll("\\_", "_");
    // Llama writes `tool.call(…)`.
    return this.#tools.has(name) ? name : name.replace(/\.call$/, "");
  }

  *#readPythonic(name: string, { isMarked, isInList, isFenced }: Setting): Reading<Attempt> {
    const cursor = this.#cursor;
    const isOurs = this.#tools.has(name);
    let isEvident = isMarked;
    let given: Arguments;
    try {
      given = yield* readKeywordArguments(cursor, () => (isEvident = true));
    } catch (thrown) {
      const fault = reasonOf(thrown);
      if (!isOurs && !isMarked) return cursor.take();
      const line = yield* this.#takeLine();
      // `sqrt(144)` alone on a line was meant as a call, unless it is code. `sqrt(144) = 12` is an answer.
      const standsAlone = !isFenced && /^[^()=≈]*\([-+\d.,\s]*\)[\s\],;]*$/.test(line);
      return isEvident || standsAlone ? broken(name, fault, line) : line;
    }
    const source = cursor.take();
    const isCall = isMarked || (isOurs ? isInList || (yield* this.#endsStatement(isEvident)) : isEvident && !isFenced);
    return isCall ? [{ name, arguments: given, source }] : source + cursor.take();
  }

  *#endsStatement(hasArguments: boolean): Reading<boolean> {
    const cursor = this.#cursor;
    let follower: Follower | undefined;
    do {
      yield* cursor.run(BLANKS);
      follower = (yield* cursor.find(AFTER_CALL))?.meaning;
      if (follower === "comma" || follower === "stop") cursor.advance(1);
    } while (follower === "comma");
    if (follower === "stop") return !/\w/.test(yield* cursor.peek());
    if (follower) return follower === "end" || hasArguments;
    return (yield* this.seesCall()) || (yield* cursor.peek()) === "";
  }

  /** An item of `['get_weather(location="Kobe")']`. */
  *#readQuoted(): Reading<Attempt> {
    this.#quotedNames ??= new Lexicon(
      [...this.#tools.keys()].flatMap((name) => [`"${name}(`, `'${name}(`].map((word) => [word, name])),
    );
    const name = (yield* this.#cursor.find(this.#quotedNames))?.meaning;
    if (name === undefined) return "";
    try {
      const source = (yield* readString(this.#cursor)) ?? "";
      return [{ name, arguments: readWhole(source.slice(name.length), readKeywordArguments), source }];
    } catch (thrown) {
      return broken(name, reasonOf(thrown), this.#cursor.take());
    }
  }

  *#readJson({ isMarked }: Setting): Reading<Attempt> {
    try {
      const calls = callsInJson(yield* readObject(this.#cursor), isMarked);
      if (calls && (isMarked || calls.length === 0 || calls.some(({ name }) => this.#tools.has(name)))) return calls;
      if (isMarked) throw new Unreadable('A call needs a "name" and "arguments".');
      return this.#cursor.take();
    } catch (thrown) {
      const fault = reasonOf(thrown);
      const passed = this.#cursor.take();
      const name = NAME_IN_JSON.exec(passed)?.[1] ?? "tool";
      const isMeant = isMarked || (this.#tools.has(name) && /["'](?:arguments|parameters)["']/.test(passed));
      return isMeant ? broken(name, fault, passed + (yield* this.#takeLine())) : passed;
    }
  }

  *#takeLine(): Reading<string> {
    yield* this.#cursor.run(REST_OF_LINE);
    return this.#cursor.take();
  }
}

/** As it is, escaped for Markdown, and as DeepSeek V3's once a server has stripped the special tokens. */
function spellingsOf(name: string): string[] {
  return [name, name.replaceAll("_", "\\_"), `function${name}`];
}

function broken(name: string, fault: string, source: string): WrittenCall[] {
  return [{ name, arguments: {}, source: source.trimEnd(), fault }];
}

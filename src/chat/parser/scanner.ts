import type { ToolSignature } from "./call.ts";
import { type Attempt, CallReader } from "./call-reader.ts";
import { Cursor, type Reading } from "./cursor.ts";
import { type Finding, Findings } from "./findings.ts";
import { NAME_IN_JSON } from "./json-calls.ts";
import type { Entry, Lexicon } from "./lexicon.ts";
import { BLANKS, SPACE } from "./literal.ts";
import { AT_OPENING, IN_PROSE, type Marker, REASONING } from "./markers.ts";
import { CLAUSE_ENDS, PROSE, PROSE_AFTER_CALL } from "./prose.ts";

const EVERYTHING = /.*/sy;
const CODE = /[^\n`]*/y;
const BACKTICKS = /`*/y;
const FENCE_LANGUAGE = /[\w+#-]*/y;

/** Sorts a model's reply, whole or in chunks, into text, reasoning and calls. Text is passed on as early as it can be. */
export class Scanner {
  readonly #cursor = new Cursor();
  readonly #calls: CallReader;
  readonly #reading = this.#read();
  readonly #findings = new Findings();
  /** Nothing but white space and markup has come since the line began, or since a call ended. */
  #isAtOpening = true;
  #followsCall = false;
  #hasCalled = false;
  #hasReasoned = false;
  readonly #setting = { isMarked: false, isInList: false, isFenced: false };

  constructor(tools: readonly ToolSignature[]) {
    this.#calls = new CallReader(this.#cursor, tools);
  }

  push(chunk: string): Finding[] {
    this.#cursor.feed(chunk);
    return this.#resume();
  }

  end(lastChunk = ""): Finding[] {
    this.#cursor.feed(lastChunk);
    this.#cursor.end();
    return this.#resume();
  }

  #resume(): Finding[] {
    this.#reading.next();
    return this.#findings.take();
  }

  *#read(): Reading<void> {
    for (let next = yield* this.#cursor.peek(); next !== ""; next = yield* this.#cursor.peek()) {
      const markers: Lexicon<Marker> = this.#isAtOpening ? AT_OPENING : IN_PROSE;
      const marker = markers.startingWith(next).length > 0 && (yield* this.#cursor.acceptAny(markers));
      if (marker) yield* this.#follow(marker);
      else yield* this.#isAtOpening ? this.#readOpening() : this.#readProse(next);
    }
    if (!this.#followsCall) this.#findings.release();
  }

  *#readOpening(): Reading<void> {
    if (this.#cursor.skip(SPACE)) return this.#hold();
    const attempt = yield* this.#calls.read(this.#setting);
    // Data straight after a call is its result, made up and given no heading.
    const isData = typeof attempt === "string" && attempt.startsWith("{") && !NAME_IN_JSON.test(attempt);
    if (isData && this.#followsCall) yield* this.#readInvention();
    else this.#settle(attempt);
  }

  *#readProse(next: string): Reading<void> {
    const cursor = this.#cursor;
    if (cursor.skip(this.#hasCalled ? PROSE_AFTER_CALL : PROSE)) return this.#show(cursor.take());
    // A bracket is sign enough of a call to count after "Here it is:", where a bare name would not.
    const opensCall = (next === "[" || next === "{") && CLAUSE_ENDS.includes(this.#findings.lastShown);
    if (next === "\n" || opensCall) this.#isAtOpening = true;
    else if (next === "`") yield* this.#readInlineCode(yield* cursor.run(BACKTICKS));
    else {
      cursor.advance(1);
      this.#show(cursor.take());
    }
  }

  /** Code that is never closed ends with its line, so that a stray backtick hides no later call. */
  *#readInlineCode(opening: string): Reading<void> {
    const cursor = this.#cursor;
    for (let isOpen = true; isOpen; this.#show(cursor.take())) {
      const next = yield* cursor.peek();
      if (next === "`") isOpen = (yield* cursor.run(BACKTICKS)) !== opening;
      else isOpen = cursor.skip(CODE) !== "";
    }
  }

  *#follow({ word, meaning }: Entry<Marker>): Reading<void> {
    const cursor = this.#cursor;
    const { isFenced } = this.#setting;
    const isQuoted = (meaning === "reasoning" && isFenced) || (meaning === "reasoningEnd" && this.#hasReasoned);
    switch (isQuoted ? "text" : meaning) {
      case "mark":
        this.#setting.isMarked = true;
        this.#hold();
        break;
      case "list":
        this.#setting.isInList = true;
        this.#hold();
        break;
      case "prefix":
        this.#hold();
        break;
      case "suffix":
        if (this.#followsCall) this.#drop();
        else this.#hold();
        if (word === "]") this.#setting.isInList = false;
        if (word.startsWith("<")) this.#setting.isMarked = false;
        break;
      case "noise":
        this.#drop();
        break;
      case "fence":
        yield* this.#readFence();
        break;
      case "reasoning":
        yield* this.#readReasoning(REASONING[word] as string);
        break;
      case "reasoningEnd":
        this.#retract();
        break;
      case "harmony":
        yield* this.#readHarmonyHeader();
        break;
      case "result":
      case "resultTag":
      case "resultLabel":
        if (this.#hasCalled || (yield* this.#isForged(meaning))) yield* this.#readInvention();
        else this.#show(cursor.take());
        break;
      case "text":
        this.#show(cursor.take());
    }
  }

  /** Whether this begins a result although no call came before it. */
  *#isForged(marker: Marker): Reading<boolean> {
    if (marker !== "resultLabel") return marker === "resultTag" && !this.#setting.isFenced;
    return (yield* this.#calls.readName()) !== undefined && (yield* this.#cursor.sees(":"));
  }

  *#readFence(): Reading<void> {
    const cursor = this.#cursor;
    const backticks = `\`\`\`${yield* cursor.run(BACKTICKS)}`;
    if (this.#setting.isFenced) {
      this.#setting.isFenced = false;
      return this.#followsCall ? this.#drop() : this.#hold();
    }
    yield* cursor.run(BLANKS);
    const language = (yield* this.#calls.seesCall()) ? "" : yield* cursor.run(FENCE_LANGUAGE);
    yield* cursor.run(BLANKS);
    const isInline = !this.#isAtOpening && !/[\r\n]/.test(yield* cursor.peek());
    if (isInline) return yield* this.#readInlineCode(backticks);
    this.#setting.isFenced = true;
    this.#setting.isMarked ||= language === "tool_code" || language === "tool_call";
    this.#hold();
  }

  *#readReasoning(end: string): Reading<void> {
    yield* this.#cursor.through(end, (text) => this.#findings.addReasoning(text));
    this.#hasReasoned = true;
    this.#drop();
  }

  /** gpt-oss: `<|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>`. */
  *#readHarmonyHeader(): Reading<void> {
    let header = "";
    const isWhole = yield* this.#cursor.through("<|message|>", (text) => (header += text));
    if (!isWhole) return this.#show(this.#cursor.take());
    this.#drop();
    const recipient = /\bto=(?:functions\.)?([\w.-]+)/.exec(header)?.[1];
    if (recipient === "assistant") yield* this.#readInvention();
    else if (recipient)
      this.#settle(yield* this.#calls.readArgumentsOf(recipient, { ...this.#setting, isMarked: true }));
    else if (header.includes("analysis")) yield* this.#readReasoning("<|end|>");
  }

  *#readInvention(): Reading<void> {
    this.#findings.add([{ type: "invention" }]);
    if (this.#hasReasoned) yield* this.#cursor.run(EVERYTHING);
    else if (yield* this.#cursor.through("</think>")) this.#retract();
  }

  #retract(): void {
    this.#findings.add([{ type: "retract" }]);
    this.#drop();
    this.#hasCalled = this.#followsCall = false;
    this.#hasReasoned = true;
    Object.assign(this.#setting, { isMarked: false, isInList: false, isFenced: false });
  }

  #settle(attempt: Attempt): void {
    if (typeof attempt === "string") {
      this.#show(attempt);
      // A reader that gave up at the start of a line has not used that line up.
      this.#isAtOpening = attempt.slice(attempt.trimEnd().length).includes("\n");
      return;
    }
    this.#findings.add(attempt.map((call) => ({ type: "call", call })));
    this.#hasCalled = this.#followsCall = true;
    this.#drop();
  }

  #hold(): void {
    this.#findings.hold(this.#cursor.take());
    this.#isAtOpening = true;
  }

  #drop(): void {
    this.#cursor.take();
    this.#isAtOpening = true;
  }

  #show(text: string): void {
    this.#findings.show(text);
    this.#isAtOpening = this.#followsCall = this.#setting.isMarked = this.#setting.isInList = false;
  }
}

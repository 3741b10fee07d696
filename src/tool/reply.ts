// A brand and not a class, so that a reply made by a user's own copy of the library is recognised.
const REPLY: unique symbol = Symbol.for("sangi.reply");

export interface Image {
  readonly mimeType: "image/png" | "image/jpeg" | "image/svg+xml";
  readonly base64: string;
}

/** A recording, a table or a document that goes with a reply. */
export interface ReplyFile {
  readonly name: string;
  readonly mimeType: string;
  readonly base64: string;
}

export interface Reply<Data> {
  readonly [REPLY]: true;
  readonly data: Data;
  readonly text: string;
  readonly images: readonly Image[];
  readonly files?: readonly ReplyFile[];
}

/** A result with its own wording, pictures or files. The text must stand alone: some clients show the model nothing else. */
export function reply<Data>(
  data: Data,
  text: string,
  images: readonly Image[] = [],
  files?: readonly ReplyFile[],
): Reply<Data> {
  return { [REPLY]: true, data, text, images, files };
}

export function isReply(value: unknown): value is Reply<unknown> {
  return typeof value === "object" && value !== null && REPLY in value;
}

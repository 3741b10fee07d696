/** A stretch of a document, short enough to quote. In order, a document's passages add up to its whole text. */
export interface Passage {
  /** The headings above it, outermost first. */
  readonly title: string;
  readonly text: string;
  /** Where in `text` the body starts, after the headings or front matter that lead up to it. */
  readonly bodyStart: number;
  /** The body's first line in the file, where the format has lines. */
  readonly line?: number;
  readonly page?: number;
}

/** A file as it was when the folder was scanned. */
export interface FileVersion {
  /** The path inside the folder, with forward slashes. */
  readonly source: string;
  /** Changes whenever the file does. */
  readonly stamp: string;
}

export interface DocumentSummary extends FileVersion {
  readonly title: string;
  /** Why the file was skipped, or empty. */
  readonly problem: string;
}

export interface Document extends DocumentSummary {
  readonly passages: readonly Passage[];
}

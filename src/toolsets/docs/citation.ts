import * as z from "zod";

/** Where a stretch of text is. */
export const place = {
  source: z.string(),
  line: z.number().optional(),
  page: z.number().optional(),
  passage: z.number(),
};

export const skippedFiles = z.array(z.object({ source: z.string(), reason: z.string() }));

export function cite({ source, line, page, passage }: z.output<z.ZodObject<typeof place>>): string {
  return `${source}, ${page ? `page ${page}` : `line ${line}`}, passage ${passage}`;
}

/** Text and data share a reply, and each holds the content once. This is the room for it, as JSON. */
export const CONTENT_LENGTH = 11_000;

export function jsonLength(value: unknown): number {
  return JSON.stringify(value).length;
}

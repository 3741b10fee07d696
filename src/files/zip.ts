import { type Unzipped, unzipSync } from "fflate";
import { ToolError } from "../tool/tool-error.ts";

export const MAX_INFLATED_MEGABYTES = 60;

/** Messages for the user, in the words of the file's format. */
export interface Refusals {
  readonly tooLarge: string;
  readonly damaged: string;
}

/** The wanted parts of an archive. No part is given more memory than the size that it declares. */
export function inflate(
  bytes: Uint8Array,
  wanted: (path: string) => boolean,
  refusals: Refusals,
  megabytes = MAX_INFLATED_MEGABYTES,
): Unzipped {
  let room = megabytes * 1e6;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!wanted(name)) return false;
        room -= originalSize;
        if (room < 0) throw new ToolError("file_too_large", refusals.tooLarge);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof ToolError ? error : new ToolError("unreadable_file", refusals.damaged);
  }
}

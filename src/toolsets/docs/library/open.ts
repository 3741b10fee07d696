import type { Services, Settings } from "../../../tool/context.ts";
import type { Library } from "./library.ts";

/** A client's handshake and first call go ahead of indexing, unless that call needs the index. */
const HEAD_START_MS = 500;

const libraries = new WeakMap<Settings, () => Promise<Library>>();

/** Has indexing start shortly. Each runtime has its own settings, and so its own library. */
export function openLibrary(services: Services): void {
  let library: Promise<Library> | undefined;
  const start = (): Promise<Library> => {
    library ??= import("./library.ts").then(({ Library }) => new Library(services));
    return library;
  };
  libraries.set(services.settings, start);
  setTimeout(start, HEAD_START_MS).unref();
}

export function libraryOf({ settings }: Services): Promise<Library> {
  return libraries.get(settings)?.() as Promise<Library>;
}

import type { Toolset } from "../../tool/toolset.ts";
import { describeFolder } from "./about.ts";
import { openLibrary } from "./library/library.ts";
import { mergeSegments, readFiles } from "./library/tasks.ts";
import { readDoc } from "./read-doc.ts";
import { resourcesOf } from "./resources.ts";
import { searchDocs } from "./search-docs.ts";

export const toolset: Toolset = {
  tools: [searchDocs, readDoc],
  tasks: [readFiles, mergeSegments],
  needs: "docsFolder",
  open(services) {
    const library = openLibrary(services);
    return {
      describe: async () => ({ [searchDocs.name]: await describeFolder(library.folder) }),
      resources: resourcesOf(library),
    };
  },
};

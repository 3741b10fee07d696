import type { Toolset } from "../../tool/toolset.ts";
import { describeFolder } from "./about.ts";
import { openLibrary } from "./library/open.ts";
import { mergeSegments, readFiles } from "./library/tasks.ts";
import { readDoc } from "./read-doc.ts";
import { resourcesOf } from "./resources.ts";
import { searchDocs } from "./search-docs.ts";

export const toolset: Toolset = {
  tools: [searchDocs, readDoc],
  tasks: [readFiles, mergeSegments],
  needs: "docsFolder",
  open(services) {
    openLibrary(services);
    return {
      describe: async () => ({ [searchDocs.name]: await describeFolder(services.settings.docsFolder as string) }),
      resources: resourcesOf(services),
    };
  },
};

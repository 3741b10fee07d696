import { unescape as percentDecode } from "node:querystring";
import { abridge } from "../../tool/abridge.ts";
import type { Services } from "../../tool/context.ts";
import { ToolError } from "../../tool/tool-error.ts";
import type { Resource, Resources } from "../../tool/toolset.ts";
import type { Listed } from "./library/library.ts";
import { libraryOf } from "./library/open.ts";
import { formatOf } from "./readers/formats.ts";

const ROOT = "docs:///";
const MAX_CHARACTERS = 1_000_000;

/** Each document's text, at `docs:///` and its path. */
export function resourcesOf(services: Services): Resources {
  // A client asks for the list a page at a time, so it is kept for as long as it is true.
  const lists = new WeakMap<readonly Listed[], Resource[]>();
  return {
    async list() {
      const library = await libraryOf(services);
      await library.catchUp();
      const documents = library.list();
      const list = lists.get(documents) ?? documents.map(toResource);
      lists.set(documents, list);
      return list;
    },
    async read(uri) {
      const library = await libraryOf(services);
      const { source, passages } = library.document(sourceOf(uri), await library.catchUp());
      const whole = passages.map(({ text }) => text).join("");
      const text =
        whole.length > MAX_CHARACTERS
          ? `${abridge(whole, MAX_CHARACTERS)}\n[Shortened: read_doc has the rest.]`
          : whole;
      return { uri, mimeType: mimeTypeOf(source), text };
    },
  };
}

function toResource({ source, title }: Listed): Resource {
  const uri = ROOT + source.split("/").map(encodeURIComponent).join("/");
  return { uri, name: source, title, mimeType: mimeTypeOf(source) };
}

function sourceOf(uri: string): string {
  if (uri.startsWith(ROOT)) return percentDecode(uri.slice(ROOT.length));
  throw new ToolError("not_found", `There is no resource ${abridge(uri)}. A document's URI starts with ${ROOT}.`);
}

/** Other formats are served as the Markdown that is taken from them. */
function mimeTypeOf(source: string): string {
  return formatOf(source) === "text" ? "text/plain" : "text/markdown";
}

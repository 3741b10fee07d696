import type { VNode } from "preact";
import type { Image } from "../../src/tool/reply.ts";
import { useWords } from "../words/language.ts";

/** In an `img`, even an SVG can run nothing. */
export function Pictures({ images, name, alt }: { images: readonly Image[]; name: string; alt: string }): VNode {
  const { download } = useWords().tools;
  const sources = images.map(({ mimeType, base64 }) => `data:${mimeType};base64,${base64}`);
  return (
    <>
      {sources.map((source) => (
        <figure key={source} class="picture">
          <img src={source} alt={alt} />
          <a href={source} download={name}>
            {download}
          </a>
        </figure>
      ))}
    </>
  );
}

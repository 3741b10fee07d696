import type { VNode } from "preact";
import type { Image, ReplyFile } from "../../src/tool/reply.ts";
import { useWords } from "../words/language.ts";

/** In an `img`, even an SVG can run nothing. */
export function Picture({ image, name, alt }: { image: Image; name: string; alt: string }): VNode {
  const { download } = useWords().tools;
  const source = `data:${image.mimeType};base64,${image.base64}`;
  return (
    <figure class="picture">
      <img src={source} alt={alt} />
      <a href={source} download={name}>
        {download}
      </a>
    </figure>
  );
}

/** Offered as bytes whatever its type, so that the browser saves it and never opens it. */
export function FileLink({ file }: { file: ReplyFile }): VNode {
  return (
    <a href={`data:application/octet-stream;base64,${file.base64}`} download={file.name}>
      {file.name}
    </a>
  );
}

import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";

/** Markdown wants a space after `**注意：**`, and Japanese has none. */
const MISSED_BOLD = /(?<![\w)])\*\*([^*\s](?:[^*\n]*[^*\s])?)\*\*/;

/** A model's Markdown, built from tokens and never from HTML. Its tags stay text, and its images are not fetched. */
export function Markdown({ text }: { text: string }): VNode {
  return useMemo(() => <div class="prose">{draw(Lexer.lex(text, { gfm: true, breaks: true }))}</div>, [text]);
}

function draw(tokens: readonly Token[] = []): ComponentChildren {
  return tokens.map((token, index) =>
    isArithmetic(token, tokens[index - 1], tokens[index + 1]) ? token.raw : drawToken(token as MarkedToken),
  );
}

/** To Markdown, the stars in 2*3*4 are emphasis. Drawn so, it would read 234. */
function isArithmetic({ type }: Token, before: Token | undefined, after: Token | undefined): boolean {
  const isEmphasis = type === "em" || type === "strong";
  return isEmphasis && (/[\w)]/.test(before?.raw.at(-1) ?? "") || /^[\d(]/.test(after?.raw ?? ""));
}

function drawToken(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case "paragraph":
      return <p>{draw(token.tokens)}</p>;
    case "heading":
      return <h2>{draw(token.tokens)}</h2>;
    case "blockquote":
      return <blockquote>{draw(token.tokens)}</blockquote>;
    case "list": {
      const items = token.items.map((item, index) => <li key={index}>{draw(item.tokens)}</li>);
      return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return drawTable(token);
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "strong":
      return <strong>{draw(token.tokens)}</strong>;
    case "em":
      return <em>{draw(token.tokens)}</em>;
    case "link":
    case "image":
      return drawLink(token);
    case "text":
      return token.tokens ? draw(token.tokens) : drawText(token.text);
    case "escape":
      // \( and \[ delimit LaTeX, which is easier to read whole.
      return "()[]".includes(token.text) ? token.raw : token.text;
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "space":
      return null;
    default:
      return token.raw;
  }
}

function drawText(text: string): ComponentChildren {
  return text.split(MISSED_BOLD).map((part, index) => (index % 2 === 0 ? part : <strong key={index}>{part}</strong>));
}

function drawLink({ href, tokens, raw }: Tokens.Link | Tokens.Image): ComponentChildren {
  if (!/^https?:\/\//i.test(href)) return raw;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {tokens.length > 0 ? draw(tokens) : href}
    </a>
  );
}

function drawTable({ header, rows }: Tokens.Table): VNode {
  const drawRow = (cells: readonly Tokens.TableCell[], Cell: "th" | "td"): VNode => (
    <tr>
      {cells.map((cell, index) => (
        <Cell key={index}>{draw(cell.tokens)}</Cell>
      ))}
    </tr>
  );
  return (
    <table>
      <thead>{drawRow(header, "th")}</thead>
      <tbody>{rows.map((cells) => drawRow(cells, "td"))}</tbody>
    </table>
  );
}

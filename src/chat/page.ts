import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { assetPath } from "../tool/assets.ts";

const FILES: Readonly<Record<string, readonly [name: string, type: string]>> = {
  "/": ["index.html", "text/html"],
  "/page/main.js": ["main.js", "text/javascript"],
  "/page/style.css": ["style.css", "text/css"],
  "/page/icon.svg": ["icon.svg", "image/svg+xml"],
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // No string can become markup, whatever the page's code does.
  "require-trusted-types-for 'script'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cache-control": "no-cache",
};

/** The web page's files. They hold no secret, so they need no token: the page asks for one. */
export function pageRoutes(): Hono {
  const app = new Hono();
  for (const [path, [name, type]] of Object.entries(FILES)) {
    app.get(path, etag(), async (c) =>
      c.body(await readFile(assetPath(`web/${name}`), "utf8"), 200, {
        ...HEADERS,
        "content-type": `${type}; charset=utf-8`,
      }),
    );
  }
  return app;
}

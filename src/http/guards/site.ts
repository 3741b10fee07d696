import { BlockList, isIP } from "node:net";
import { hostname } from "node:os";
import { cors } from "hono/cors";
import { refusal } from "../../rest/refusal.ts";
import { abridge } from "../../tool/abridge.ts";
import type { Middleware } from "../exchange.ts";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export interface Site {
  /** The address that the server listens on. */
  readonly host: string;
  readonly allowedHosts: readonly string[];
  readonly allowedOrigins: readonly string[];
}

export function isLoopback(name: string): boolean {
  const address = unbracketed(name);
  return name === "localhost" || LOOPBACK.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

/** Keeps out other sites' pages: by Origin when they call us outright, and by Host when they rebind their name to us. */
export function guardSite({ host, allowedHosts, allowedOrigins }: Site): Middleware {
  const isPublic = !isLoopback(host);
  const names = new Set(["localhost", "127.0.0.1", host, ...allowedHosts]);
  if (isPublic) names.add(hostname().toLowerCase());
  // An address cannot be rebound, and behind NAT we do not know our own.
  const isOurs = (name: string): boolean =>
    names.has(name) || isLoopback(name) || (isPublic && isIP(unbracketed(name)) !== 0);
  const allowAcrossOrigins = cors({
    origin: [...allowedOrigins],
    exposeHeaders: ["retry-after", "www-authenticate"],
    maxAge: 3600,
  });

  return async (c, next) => {
    const { host: addressed = "", origin } = c.env.incoming.headers;
    if (!isOurs(addressed.replace(/:\d+$/, "").toLowerCase())) {
      return refusal(403, "foreign_host", `${abridge(addressed)} is not in this server's SANGI_ALLOWED_HOSTS.`);
    }
    if (origin === undefined || isSameSite(origin, addressed)) return await next();
    if (allowedOrigins.includes(origin)) return allowAcrossOrigins(c, next);
    return refusal(403, "foreign_origin", `${abridge(origin)} is not in this server's SANGI_ALLOWED_ORIGINS.`);
  };
}

/** The scheme is not compared, because a proxy in front may have ended TLS. */
function isSameSite(origin: string, host: string): boolean {
  const page = /^https?:/.test(origin) ? URL.parse(origin) : null;
  const server = page && URL.parse(`${page.protocol}//${host}`);
  if (!page || !server || page.port !== server.port) return false;
  return page.hostname === server.hostname || (isLoopback(page.hostname) && isLoopback(server.hostname));
}

function unbracketed(name: string): string {
  return name.replace(/^\[(.*)\]$/, "$1");
}

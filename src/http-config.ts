import { type Environment, splitList, UsageError, variablesOf } from "./config.ts";
import { isLoopback } from "./http/guards/site.ts";

const DEFAULT_PORT = 5000;
const DEFAULT_REQUESTS_PER_MINUTE = 6000;

export interface HttpFlags {
  readonly port?: string;
  readonly host?: string;
}

/** What only `serve --http` reads, so that a mistake in it stops no other command. */
export interface HttpConfig {
  readonly host: string;
  readonly port: number;
  readonly tokens: readonly string[];
  /** Names without a port, in lower case. */
  readonly allowedHosts: readonly string[];
  readonly allowedOrigins: readonly string[];
  /** For each token. Zero for no limit. */
  readonly requestsPerMinute: number;
  readonly redisUrl?: string;
}

export function readHttpConfig(flags: HttpFlags, environment?: Environment): HttpConfig {
  const variable = variablesOf(environment);
  const list = (name: string): string[] => splitList(variable(name) ?? "");
  const host = flags.host?.replace(/^\[(.*)\]$/, "$1").toLowerCase() || "127.0.0.1";
  const tokens = [...new Set(list("SANGI_TOKENS"))].map(checkToken);
  const allowedHosts = list("SANGI_ALLOWED_HOSTS").map(readHostName);
  if (tokens.length === 0 && !isLoopback(host)) throw needsTokens(`--host ${host}`);
  if (tokens.length === 0 && allowedHosts.length > 0) throw needsTokens("SANGI_ALLOWED_HOSTS");
  return {
    host,
    port: readCount("--port", flags.port, 65_535) ?? DEFAULT_PORT,
    tokens,
    allowedHosts,
    allowedOrigins: list("SANGI_ALLOWED_ORIGINS").map(readOrigin),
    requestsPerMinute:
      readCount("SANGI_RATE_LIMIT", variable("SANGI_RATE_LIMIT"), 1e9) ??
      (tokens.length > 0 ? DEFAULT_REQUESTS_PER_MINUTE : 0),
    redisUrl: checkRedisUrl(variable("SANGI_REDIS_URL")),
  };
}

function needsTokens(setting: string): UsageError {
  return new UsageError(
    `${setting} lets other computers in, so it needs SANGI_TOKENS: secrets that callers send as bearer tokens, ` +
      "separated by commas. `openssl rand -hex 24` makes one.",
  );
}

function checkToken(token: string, index: number): string {
  if (/^[!-~]+$/.test(token)) return token;
  throw new UsageError(
    `Token ${index + 1} of SANGI_TOKENS has a space or a character that is not ASCII. Separate tokens with commas.`,
  );
}

function readCount(name: string, text: string | undefined, most: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new UsageError(`${name} must be a whole number from 0 to ${most}, and "${text}" is not one.`);
}

function readHostName(text: string): string {
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  if (url?.hostname && !text.includes("*")) return url.hostname;
  throw new UsageError(`SANGI_ALLOWED_HOSTS takes whole names such as tools.example.com, and "${text}" is not one.`);
}

function readOrigin(text: string): string {
  const url = URL.parse(text);
  if (url?.host && !text.includes("*")) return `${url.protocol}//${url.host}`;
  throw new UsageError(
    `SANGI_ALLOWED_ORIGINS takes origins such as https://app.example.com, and "${text}" is not one.`,
  );
}

/** The message leaves the value out, because it may hold a password. */
function checkRedisUrl(text: string | undefined): string | undefined {
  const url = text?.replace(/^valkey/, "redis");
  if (url === undefined || (/^rediss?:\/\//.test(url) && /^(\/\d*)?$/.test(URL.parse(url)?.pathname ?? "?")))
    return url;
  throw new UsageError("SANGI_REDIS_URL must look like redis://[user:password@]host:6379[/database], or rediss://.");
}

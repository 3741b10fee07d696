import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";

/** A mistake in how sangi was started. The message is for the person who started it. */
export class UsageError extends Error {}

/** The flags that choose the tools, for `util.parseArgs`. Every command that uses tools takes them. */
export const TOOL_FLAGS = {
  toolsets: { type: "string" },
  data: { type: "string" },
  docs: { type: "string" },
  tools: { type: "string", multiple: true },
} as const;

export interface ToolFlags {
  readonly toolsets?: string;
  readonly data?: string;
  readonly docs?: string;
  readonly tools?: readonly string[];
}

export type Environment = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = ["debug", "info", "error", "off"] as const;
const TOOL_MODES = ["prompt", "native"] as const;
const SYSTEM_ROLES = ["system", "user"] as const;

export interface Config {
  /** Undefined for all that are usable. */
  readonly toolsets?: readonly string[];
  readonly toolFiles: readonly string[];
  readonly settings: {
    readonly dataFolder?: string;
    readonly docsFolder?: string;
    readonly cacheFolder: string;
    readonly origins: Readonly<Partial<Record<"frankfurter" | "ecb" | "openMeteo" | "geocoding", string>>>;
    readonly weatherApiKey?: string;
  };
  readonly proxy: { readonly httpProxy?: string; readonly httpsProxy?: string; readonly noProxy?: string };
  readonly llm: {
    readonly baseUrl?: string;
    readonly apiKey?: string;
    readonly model?: string;
    readonly toolMode?: (typeof TOOL_MODES)[number];
    readonly systemRole?: (typeof SYSTEM_ROLES)[number];
  };
  /** Undefined leaves the choice to the command. */
  readonly logLevel?: (typeof LOG_LEVELS)[number];
}

export function readConfig(flags: ToolFlags, environment: Environment = process.env): Config {
  const variable = variablesOf(environment);
  const proxyVariable = (name: string): string | undefined => variable(name.toLowerCase()) ?? variable(name);
  const url = (name: string): string | undefined => checkUrl(name, variable(name));
  return {
    toolsets: flags.toolsets === undefined ? undefined : splitList(flags.toolsets.toLowerCase()),
    toolFiles: (flags.tools ?? []).map(absolute),
    settings: {
      dataFolder: checkFolder("--data", flags.data),
      docsFolder: checkFolder("--docs", flags.docs),
      cacheFolder: join(variable("XDG_CACHE_HOME") ?? variable("LOCALAPPDATA") ?? join(homedir(), ".cache"), "sangi"),
      origins: {
        frankfurter: url("SANGI_FRANKFURTER_URL"),
        ecb: url("SANGI_ECB_URL"),
        openMeteo: url("SANGI_OPEN_METEO_URL"),
        geocoding: url("SANGI_GEOCODING_URL"),
      },
      weatherApiKey: variable("WEATHER_API_KEY"),
    },
    proxy: {
      httpProxy: proxyVariable("HTTP_PROXY"),
      httpsProxy: proxyVariable("HTTPS_PROXY"),
      noProxy: proxyVariable("NO_PROXY"),
    },
    llm: {
      baseUrl: url("LLM_BASE_URL"),
      apiKey: variable("LLM_API_KEY"),
      model: variable("LLM_MODEL"),
      toolMode: checkChoice("LLM_TOOL_MODE", variable("LLM_TOOL_MODE"), TOOL_MODES),
      systemRole: checkChoice("LLM_SYSTEM_ROLE", variable("LLM_SYSTEM_ROLE"), SYSTEM_ROLES),
    },
    logLevel: checkChoice("SANGI_LOG", variable("SANGI_LOG"), LOG_LEVELS),
  };
}

/** Reads variables by name. An empty one, as a copied .env.example leaves, is an unset one. */
export function variablesOf(environment: Environment = process.env): (name: string) => string | undefined {
  return (name) => environment[name]?.trim() || undefined;
}

/** Adds the working folder's `.env`, if there is one. Variables that are already set win. */
export function loadDotEnv(): void {
  if (!statSync(".env", { throwIfNoEntry: false })?.isFile()) return;
  // Node takes a byte order mark, or a line of spaces, as part of the next name, and so would drop that variable.
  const variables = parseEnv(readFileSync(".env", "utf8").replace(/(?<=^|\n)\s+/g, ""));
  for (const [name, value] of Object.entries(variables)) {
    if (!/^[\w.-]+$/.test(name)) throw new UsageError("Each line of .env must be NAME=value or a # comment, in UTF-8.");
    process.env[name] ??= value;
  }
}

/** For a child process that should be configured as this one is. */
export function inheritedEnvironment(): Record<string, string> {
  return process.env as Record<string, string>;
}

export function splitList(list: string): string[] {
  return list
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/** A desktop client starts us with no shell, so `~` arrives as typed. */
function absolute(path: string): string {
  return resolve(path.replace(/^~(?=$|[/\\])/, () => homedir()));
}

function checkFolder(flag: string, path: string | undefined): string | undefined {
  if (!path) return undefined;
  const folder = absolute(path);
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new UsageError(`${flag} needs a folder, and ${folder} is not one.`);
}

function checkUrl(name: string, value: string | undefined): string | undefined {
  if (value === undefined || (URL.canParse(value) && /^https?:\/\//i.test(value))) return value;
  throw new UsageError(`${name} must be a URL that starts with http:// or https://.`);
}

function checkChoice<Choice>(name: string, value: string | undefined, choices: readonly Choice[]): Choice | undefined {
  const choice = choices.find((known) => known === value?.toLowerCase());
  if (value === undefined || choice) return choice;
  throw new UsageError(`${name} must be one of ${choices.join(", ")}.`);
}

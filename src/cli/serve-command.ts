import type { Config } from "../config.ts";
import { builtPath } from "../tool/assets.ts";

export interface ServeCommand {
  readonly command: string;
  readonly args: string[];
}

/** How a client starts this server. Every path is absolute, because a desktop app has another PATH and folder. */
export function serveCommand({ toolsets, toolFiles, settings }: Config): ServeCommand {
  const flag = (name: string, value: string | undefined): string[] => (value ? [name, value] : []);
  return {
    command: process.execPath,
    args: [
      builtPath("sangi.cjs"),
      "serve",
      ...flag("--toolsets", toolsets?.join(",")),
      ...flag("--data", settings.dataFolder),
      ...flag("--docs", settings.docsFolder),
      ...toolFiles.flatMap((file) => flag("--tools", file)),
    ],
  };
}

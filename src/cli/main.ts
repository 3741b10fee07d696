import manifest from "../../package.json" with { type: "json" };
import { UsageError } from "../config.ts";
import { nearest } from "../tool/nearest.ts";
import { EXIT, type ExitCode, print, printError } from "./command.ts";
import { commands, helpText } from "./commands.ts";

const HELP_FLAGS = ["--help", "-h"];

async function dispatch([name, ...args]: string[]): Promise<ExitCode> {
  if (name === undefined) throw new UsageError(`Name a command.\n\n${helpText()}`);
  if (name === "--version" || name === "-v") return show(manifest.version);
  if (name === "help" || HELP_FLAGS.includes(name)) return show(helpText());
  const command = commands.get(name);
  if (!command) throw new UsageError(`There is no command "${name}". Did you mean ${nearest(name, commands.keys())}?`);
  if (args.some((arg) => HELP_FLAGS.includes(arg))) return show(helpText(name));
  return (await command.load()).run(args);
}

function show(text: string): ExitCode {
  print(text);
  return EXIT.ok;
}

function explain(error: NodeJS.ErrnoException): ExitCode {
  const isUsage = error instanceof UsageError || String(error.code).startsWith("ERR_PARSE_ARGS");
  // A system error's message says it all, as in "EACCES: permission denied, open 'plot.png'".
  printError(`sangi: ${isUsage || error.syscall ? error.message : error.stack}`);
  return isUsage ? EXIT.usage : EXIT.refused;
}

// The reader has gone, as `head` does: there is nobody left to work for.
process.stdout.on("error", () => process.exit());

void dispatch(process.argv.slice(2))
  .catch(explain)
  // Exit outright once the output is written, because a user's tool may hold a connection open.
  .then((code) => process.stdout.write("", () => process.exit(code)));

export const EXIT = {
  ok: 0,
  /** A call was refused, or a check failed. */
  refused: 1,
  /** The command line or the environment is wrong. */
  usage: 2,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export interface Command {
  /** Takes what follows the command's name. The process ends when this does. */
  run(args: string[]): Promise<ExitCode>;
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`${line}\n`);
}

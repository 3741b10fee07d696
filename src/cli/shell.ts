/** One word for a command line that the user will paste into their own shell. */
export function quote(word: string, platform: NodeJS.Platform = process.platform): string {
  if (platform === "win32") return /^[\w./\\:=-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^[\w./:=,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

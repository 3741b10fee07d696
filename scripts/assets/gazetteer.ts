import { cp } from "node:fs/promises";
import { join } from "node:path";

export async function place(folder: string): Promise<void> {
  await cp(new URL("../../assets/gazetteer", import.meta.url), join(folder, "gazetteer"), { recursive: true });
}

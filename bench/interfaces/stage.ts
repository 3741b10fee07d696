import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startOpenMeteo } from "../../test/support/open-meteo.ts";
import { startRateServices } from "../../test/support/rate-services.ts";
import { EURO_RATES, prepareFolders } from "./jobs.ts";

export interface Stage {
  readonly folder: string;
  readonly flags: string[];
  readonly env: Record<string, string>;
  clear(): Promise<void>;
}

/** All that the jobs need around the server: folders, a cache, and stand-ins for the outside services. */
export async function setStage(): Promise<Stage> {
  const folder = mkdtempSync(join(tmpdir(), "sangi-bench-"));
  const rates = await startRateServices({ [new Date().toISOString().slice(0, 10)]: EURO_RATES });
  const weather = await startOpenMeteo();
  return {
    folder,
    flags: prepareFolders(folder),
    env: { ...rates.environment, ...weather.environment, XDG_CACHE_HOME: join(folder, "cache") },
    async clear() {
      await Promise.all([rates.close(), weather.close()]);
      rmSync(folder, { recursive: true });
    },
  };
}

/** A cache that replicas share. It never throws: while it is down, every key is missing and writes are dropped. */
export interface SharedCache {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, lifetimeMs: number): Promise<void>;
}

import { useEffect, useState } from "preact/hooks";

export interface Route {
  readonly view: string;
  readonly tool?: string;
}

/** The address after `#`, such as `#tools/plot`, so that links and the Back button work. */
export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [view = "", tool] = hash.slice(1).split("/");
  return { view, tool };
}

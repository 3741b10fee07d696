/** The language outlasts the tab. The token and the notebook do not. */
const PLACES = { language: "localStorage", token: "sessionStorage", notebook: "sessionStorage" } as const;

type Key = keyof typeof PLACES;

const current = new Map<Key, string>();

export function recall(key: Key): string | undefined {
  try {
    return current.get(key) ?? window[PLACES[key]].getItem(`sangi.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: string): void {
  current.set(key, value);
  try {
    window[PLACES[key]].setItem(`sangi.${key}`, value);
  } catch {
    // The browser forbids storage, so the value lasts until the page is left.
  }
}

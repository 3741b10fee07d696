import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Within this many pixels of the end, the reader is following the answer. */
const NEAR_PX = 80;

/**
 * Keeps the end of a growing element in view, from each new `subject` on, until the reader scrolls up or clicks in it. It
 * watches the size, because a picture gets its height only after it is drawn.
 */
export function useFollowing(element: RefObject<HTMLElement | null>, subject: object | undefined): void {
  useEffect(() => {
    const growing = element.current;
    if (!subject || !growing) return undefined;
    const page = document.documentElement;
    let isFollowing = true;
    let lastY = scrollY;

    function onScroll(): void {
      const isNearEnd = page.scrollHeight - scrollY - innerHeight < NEAR_PX;
      isFollowing = isNearEnd || (isFollowing && scrollY >= lastY);
      lastY = scrollY;
    }

    const sizes = new ResizeObserver(() => isFollowing && scrollTo(0, page.scrollHeight));
    const listening = new AbortController();
    sizes.observe(growing);
    addEventListener("scroll", onScroll, { signal: listening.signal });
    growing.addEventListener("click", () => (isFollowing = false), { signal: listening.signal });
    return () => {
      sizes.disconnect();
      listening.abort();
    };
  }, [subject]);
}

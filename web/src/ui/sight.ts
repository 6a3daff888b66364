import { type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

/** Whether the element is scrolled out of sight. It is undefined while there is none. */
export function useOutOfSight(selector: string): boolean | undefined {
  const [away, setAway] = useState<boolean | undefined>(false);
  // After every render, because the element comes and goes with the answer.
  useEffect(() => {
    const element = document.querySelector(selector);
    if (!element) return setAway(undefined);
    const watcher = new IntersectionObserver((seen) => setAway(!seen.at(-1)?.isIntersecting));
    watcher.observe(element);
    return () => watcher.disconnect();
  });
  return away;
}

/** Whether the screen meets a media query, as it changes. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

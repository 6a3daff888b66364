import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { mode } from "./mode";
import "./running.css";

const HEADLINE = ".tool-answer :is(.big-figure, .equity-share) strong";

/** Keeps the answer in sight while the tool's headline figure is scrolled out of it. */
export function RunningAnswer({
  stale,
  children,
}: {
  stale: boolean;
  children: ComponentChildren;
}) {
  const [away, setAway] = useState(false);
  // After every render, because the figure comes and goes with the answer.
  useEffect(() => {
    const figure = document.querySelector(HEADLINE);
    if (!figure) return setAway(false);
    const watcher = new IntersectionObserver((seen) => setAway(!seen.at(-1)?.isIntersecting));
    watcher.observe(figure);
    return () => watcher.disconnect();
  });
  if (!away || !children || mode.value.embedded) return null;
  return (
    <p class="running-answer" aria-hidden="true">
      <span class={stale ? "stale" : undefined}>{children}</span>
    </p>
  );
}

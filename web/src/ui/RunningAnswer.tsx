import type { ComponentChildren } from "preact";
import { mode } from "./mode";
import { useOutOfSight } from "./sight";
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
  const away = useOutOfSight(HEADLINE);
  if (!away || !children || mode.value.embedded) return null;
  return (
    <p class="one-line running-answer no-picture" aria-hidden="true">
      <span class={stale ? "stale" : undefined}>{children}</span>
    </p>
  );
}

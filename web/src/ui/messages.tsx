/** Passing messages: toasts for everyone, and announcements for screen readers. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./Button";
import { lastTapped } from "./doubleTap";
import "./overlays.css";

const TOAST_MS = 3000;
const TOAST_WITH_ACTION_MS = 12_000;
const READING_MS_A_LETTER = 60;
// Long enough to pass over the results between keystrokes.
const ANNOUNCE_AFTER_MS = 500;

interface Toast {
  text: string;
  action?: { label: string; run(): void } | undefined;
  /** Where the focus was, and where it goes back to from the toast's buttons. */
  origin: Element | null;
}

const shown = signal<Toast | undefined>(undefined);
const spoken = signal("");
/** Open dialogs, innermost last. All else is inert, so messages go inside that one. */
export const dialogs = signal<readonly string[]>([]);

let toastTimer: number | undefined;
let announceTimer: number | undefined;

/** Shows a message for long enough to read it and reach its action. */
export function toast(text: string, action?: Toast["action"]): void {
  clearTimeout(toastTimer);
  shown.value = { text, action, origin: document.activeElement };
  const time = (action ? TOAST_WITH_ACTION_MS : TOAST_MS) + text.length * READING_MS_A_LETTER;
  toastTimer = window.setTimeout(expire, time);
}

function expire(): void {
  const inUse = document.querySelector(".toast:hover, .toast:focus-within");
  if (inUse) toastTimer = window.setTimeout(expire, TOAST_MS);
  else dismiss();
}

/** Has screen readers say a sentence shortly. The function returned takes it back. */
export function announce(text: string): () => void {
  clearTimeout(announceTimer);
  const timer = window.setTimeout(() => {
    spoken.value = text;
  }, ANNOUNCE_AFTER_MS);
  announceTimer = timer;
  return () => clearTimeout(timer);
}

/** Takes the message away; given a text, only if that is what it says. */
export function dismiss(text?: string): void {
  if (text === undefined || shown.peek()?.text === text) shown.value = undefined;
}

/** A button of the toast was pressed, and is about to go. */
function leave({ detail: clicks }: MouseEvent): void {
  // After a tap, focusing a text box would bring up a phone's keyboard.
  if (clicks === 0) (shown.value?.origin as HTMLElement | null)?.focus({ preventScroll: true });
  dismiss();
}

/** A bar at the foot of the page or dialog. It has its own room, so all else can scroll clear of it. */
export function Messages({ dialog }: { dialog?: string }) {
  const bar = useRef<HTMLDivElement>(null);
  const { text, action, origin } = shown.value ?? {};
  useLayoutEffect(() => {
    if (!text || !bar.current) return;
    const used = (origin === document.body ? lastTapped() : origin)?.getBoundingClientRect();
    const { top, bottom } = bar.current.getBoundingClientRect();
    if (used && used.bottom > top && used.bottom < bottom + used.height && used.top > 0) {
      (bar.current.closest("dialog") ?? window).scrollBy(0, Math.min(used.top, used.bottom - top));
    }
  }, [text, origin]);
  if (dialogs.value.at(-1) !== dialog) return null;
  const act = (event: MouseEvent) => {
    leave(event);
    action?.run();
  };
  return (
    <div class="messages" ref={bar}>
      <div class="visually-hidden" aria-live="polite" aria-atomic="true" data-announcer>
        {spoken.value}
      </div>
      <div role="status">
        {text && (
          <div class="toast">
            <span>{text}</span>
            {action && (
              <Button class="small" onClick={act}>
                {action.label}
              </Button>
            )}
            <IconButton icon="close" label="Dismiss" small onClick={leave} />
          </div>
        )}
      </div>
    </div>
  );
}

/** When the page is drawn. What the user has just done shows first, and replies take turns. */

import { options } from "preact";
import { isTextBox } from "./action";

/** No key for this long means that the text is as its writer wants it. */
export const TYPING_PAUSE_MS = 600;
/** A page that is out of sight gets no frames. */
const LONGEST_FRAME_MS = 100;
const TYPED = /^(insertText|insertCompositionText|deleteContent)/;

let typedAt = Number.NEGATIVE_INFINITY;
/** Absent once the last news has been painted. */
let waiting: (() => void)[] | undefined;
let deferred: (() => void)[] | undefined;

function afterPaint(work: () => void): void {
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    setTimeout(work);
  });
  const timer = setTimeout(() => {
    cancelAnimationFrame(frame);
    work();
  }, LONGEST_FRAME_MS);
}

/** One edit brings a dozen replies. Those that come within a frame are rendered together. */
export function inTurn(show: () => void): void {
  if (waiting) waiting.push(show);
  else show();
  holdUntilPainted();
}

/** Half of a term is often an error, and the page must not jump to it at each key. */
export function afterTyping(show: () => void): void {
  const left = typedAt + TYPING_PAUSE_MS - performance.now();
  if (left > 0) setTimeout(afterTyping, left, show);
  else show();
}

/** For an edit that is on screen already: its render waits for that frame. `first` goes before it. */
export function renderAfterPaint(first?: () => void): void {
  if (!deferred) afterPaint(catchUp);
  deferred ??= [];
  if (first) deferred.unshift(first);
  holdUntilPainted();
}

export function putInputFirst(): void {
  options.debounceRendering = (render) =>
    queueMicrotask(() => (deferred ? deferred.push(render) : render()));

  let keyed = false;
  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, listener, { capture: true });
  // A new action must not find the handlers of an older render.
  for (const name of ["keydown", "beforeinput", "pointerdown"] as const) on(name, catchUp);
  on("focusout", ({ target }) => isTextBox(target) && catchUp());
  for (const name of ["keydown", "keyup", "pointerdown", "pointerup"] as const) {
    on(name, () => {
      keyed = name === "keydown";
      holdUntilPainted();
    });
  }
  on("input", (event) => {
    if (!keyed || !TYPED.test((event as InputEvent).inputType)) return;
    typedAt = performance.now();
    renderAfterPaint();
  });
}

function catchUp(): void {
  const renders = deferred ?? [];
  deferred = undefined;
  for (const render of renders) render();
}

function holdUntilPainted(): void {
  if (waiting) return;
  waiting = [];
  afterPaint(() => {
    const shows = waiting ?? [];
    waiting = undefined;
    for (const show of shows) show();
    if (shows.length > 0) holdUntilPainted();
  });
}

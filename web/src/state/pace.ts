/** When the page is drawn. What the user has just done shows first, and replies take turns. */

/** No key for this long means that the text is as its writer wants it. */
export const TYPING_PAUSE_MS = 600;
/** A page that is out of sight gets no frames. */
const LONGEST_FRAME_MS = 100;
const TYPED = /^(insertText|insertCompositionText|deleteContent)/;

let typedAt = Number.NEGATIVE_INFINITY;
/** Absent once the last news has been painted. */
let waiting: (() => void)[] | undefined;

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

/** Replies that come within a frame are rendered together. */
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

export function putInputFirst(): void {
  let keyed = false;
  for (const name of ["keydown", "keyup", "pointerdown", "pointerup"] as const) {
    const pressed = () => {
      keyed = name === "keydown";
      holdUntilPainted();
    };
    addEventListener(name, pressed, { capture: true });
  }
  const typed = (event: Event) => {
    if (keyed && TYPED.test((event as InputEvent).inputType)) typedAt = performance.now();
  };
  addEventListener("input", typed, { capture: true });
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

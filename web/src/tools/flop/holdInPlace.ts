const HOLD_MS = 3000;

let release = () => {};

/**
 * Keeps a control under the finger while the answers above it grow and shrink, until the user
 * moves on. Browsers anchor the top of the screen instead, where they anchor at all.
 */
export function holdInPlace(element: Element): void {
  release();
  const { top } = element.getBoundingClientRect();
  const observer = new ResizeObserver(() => {
    if (element.isConnected) scrollBy(0, element.getBoundingClientRect().top - top);
  });
  const listeners = new AbortController();
  // On a slow phone the answer can take longer than that.
  const timer = setInterval(() => document.querySelector("[aria-busy=true]") || release(), HOLD_MS);
  release = () => {
    clearInterval(timer);
    observer.disconnect();
    listeners.abort();
  };
  observer.observe(document.body);
  for (const event of ["wheel", "pointerdown", "keydown", "hashchange"]) {
    addEventListener(event, release, { passive: true, signal: listeners.signal });
  }
}

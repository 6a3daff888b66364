import { DOWNLOADS_CACHE, SNAPSHOT_MAKER } from "./messages";

export function spawn(name = ""): Worker {
  return new Worker(new URL(WORKER, import.meta.url), { type: "module", name });
}

/** On a first visit, the page's worker keeps its downloads for the service worker. */
export function spawnForPage(): Worker {
  return spawn(isFirstVisit() ? DOWNLOADS_CACHE : "");
}

function isFirstVisit(): boolean {
  try {
    return navigator.serviceWorker.controller === null;
  } catch {
    return false; // with no service worker, there is nobody to keep the downloads for
  }
}

/** Has a second worker make the snapshot that the next visit starts from. It ends itself. */
export function prepareNextStart(): void {
  spawn(SNAPSHOT_MAKER).onerror = (event) => event.preventDefault();
}

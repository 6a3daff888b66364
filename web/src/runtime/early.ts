/** Starts the page's worker before the page's own code and styles have come. */
import { spawnForPage } from "./spawn";

// A frame may share another's worker, and a file:// page can have none.
if (parent === window && location.protocol !== "file:") {
  const worker = spawnForPage();
  const missed: Event[] = [];
  worker.onmessage = worker.onerror = (event: Event) => missed.push(event);
  globalThis.headStart = { worker, missed };
}

import { SNAPSHOT_MAKER } from "./messages";

export function spawn(name = ""): Worker {
  return new Worker(new URL(WORKER, import.meta.url), { type: "module", name });
}

/** Has a second worker make the snapshot that the next visit starts from. It ends itself. */
export function prepareNextStart(): void {
  spawn(SNAPSHOT_MAKER).onerror = (event) => event.preventDefault();
}

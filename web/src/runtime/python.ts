/** The page's one connection to Python. Importing this starts it. */
import { signal } from "@preact/signals";
import type { Status } from "./client";
import { Connection } from "./connection";
import { sharedWorker } from "./shared";
import { prepareNextStart, spawnForPage } from "./spawn";

export const status = signal<Status>({ state: "loading", done: 0, message: "" });

export const connection = new Connection(
  (now) => {
    status.value = now;
  },
  parent === window ? ownWorker : () => sharedWorker(ownWorker),
);
connection.start();

/** May be called at once: an ask waits until Python is ready. */
export const ask = connection.ask.bind(connection);

export const retry = () => connection.start();

/** For when the page has nothing more pressing to do. */
export function prepareIfNeeded(): void {
  if (connection.startedAfresh) prepareNextStart();
}

/** The first one is that of early.ts. Whatever it has said so far is said again. */
function ownWorker(): Worker {
  const { worker = spawnForPage(), missed = [] } = globalThis.headStart ?? {};
  globalThis.headStart = undefined;
  queueMicrotask(() => {
    for (const event of missed) {
      if (event.type === "error") worker.onerror?.(event as ErrorEvent);
      else worker.onmessage?.(event as MessageEvent);
    }
  });
  return worker;
}

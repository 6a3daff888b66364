/** The page's one connection to Python. Importing this starts it. */
import { signal } from "@preact/signals";
import type { Status } from "./client";
import { Connection } from "./connection";
import { DOWNLOADS_CACHE } from "./messages";
import { sharedWorker } from "./shared";
import { prepareNextStart, spawn } from "./spawn";

export const status = signal<Status>({ state: "loading", done: 0, message: "" });

const connection = new Connection(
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

function ownWorker(): Worker {
  return spawn(isFirstVisit() ? DOWNLOADS_CACHE : "");
}

function isFirstVisit(): boolean {
  try {
    return navigator.serviceWorker.controller === null;
  } catch {
    return false; // with no service worker, there is nobody to keep the downloads for
  }
}

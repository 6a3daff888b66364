/** Registers the service worker, and follows what it stores and the updates that it finds. */
import { effect, signal } from "@preact/signals";
import { DOWNLOADS_CACHE, type ToServiceWorker } from "./messages";
import { prepareIfNeeded, status } from "./python";

/** Long enough for the first screen's questions to have the processor to themselves. */
const PREPARE_AFTER_MS = 1500;
const HOUR_MS = 3_600_000;

export const offline = signal<"unknown" | "saving" | "ready" | "unavailable">("unknown");
/** Set while a newer version is stored and waiting. Calling it reloads the page on that version. */
export const acceptUpdate = signal<(() => void) | undefined>(undefined);
/** Set while the browser offers to install the page as an app. */
export const install = signal<(() => void) | undefined>(undefined);

/** In a private window, WebKit empties a cache that no page refers to. */
const heldOpen: Cache[] = [];

export function startOffline(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = undefined;
      (event as Event & { prompt(): void }).prompt();
    };
  });
  // After Python, so that nothing competes with it. After a failure too: an update may mend it.
  let tries = Promise.resolve();
  effect(() => {
    if (status.value.state === "loading") return;
    // What broke one try, such as a bad download, may have passed by the next.
    tries = tries
      .then(() => (offline.peek() === "ready" ? undefined : register().catch(giveUp)))
      .then(() => void setTimeout(prepareIfNeeded, PREPARE_AFTER_MS));
  });
}

function giveUp(): void {
  offline.value = "unavailable";
  globalThis.caches?.delete(DOWNLOADS_CACHE).catch(() => {});
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers.controller) offline.value = "saving";
  const registration = await workers.register("./sw.js");
  registration.onupdatefound = () => watch(registration);
  watch(registration);
  await activated(registration);
  lookForUpdates(registration);
  const cache = await wholeCache(registration);
  if (cache) heldOpen.push(await caches.open(cache));
  offline.value = cache ? "ready" : "unavailable";
}

/** Not `serviceWorker.ready`, which a worker of the host's own site would satisfy. */
function activated(registration: ServiceWorkerRegistration): Promise<void> {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === "activated") resolve();
      if (!worker || worker.state === "redundant") reject(new Error("Could not be stored."));
    };
    worker?.addEventListener("statechange", look);
    look();
  });
}

function watch(registration: ServiceWorkerRegistration): void {
  const worker = registration.installing ?? registration.waiting;
  const isUpdate = registration.active !== null;
  const look = () => {
    if (worker?.state === "installed" && isUpdate) acceptUpdate.value = () => switchTo(worker);
  };
  worker?.addEventListener("statechange", look);
  look();
}

/** If another tab has already taken the update, only the reload is left to do. */
function switchTo(worker: ServiceWorker): void {
  const reloadOnceSettled = () => worker.state !== "installed" && location.reload();
  worker.addEventListener("statechange", reloadOnceSettled, { once: true });
  worker.postMessage("take over" satisfies ToServiceWorker);
  reloadOnceSettled();
}

/** Browsers look only when a page opens, and an installed app can stay open for weeks. */
function lookForUpdates(registration: ServiceWorkerRegistration): void {
  let looked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - looked < HOUR_MS) return;
    looked = Date.now();
    registration.update().catch(() => {});
  });
}

function wholeCache({ active }: ServiceWorkerRegistration): Promise<string | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    active?.postMessage("check" satisfies ToServiceWorker, [port2]);
  });
}

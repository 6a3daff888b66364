/** The worker: loads Python, then runs its scheduler a slice at a time. */

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { free } from "./free";
import { HELPER, help, startHelper } from "./helper";
import { loadCore, loadDecoder } from "./load";
import { type AskMessage, type FromWorker, SNAPSHOT_MAKER, type ToWorker } from "./messages";
import { makeSnapshot } from "./snapshot";

/** Milliseconds without an ask before warming up, so the asks of a first screen all go first. */
const QUIET = 150;

/** cardodds.worker.Scheduler, with its methods looked up once. */
interface Scheduler {
  start(id: number, request: string, handle?: number, bytes?: Uint8Array): void;
  close(handle: number): void;
  cancel(id: number): void;
  wake(): void;
  run(): boolean;
  warm_up(): boolean;
}

const post = (message: FromWorker) => postMessage(message);

function serve(
  { start, cancel, close, wake, run, warm_up: warmUp }: Scheduler,
  pyodide: PyodideAPI,
): void {
  // Unlike a timer, a channel has no delay. Unlike a microtask, it lets a cancel in.
  const turns = new MessageChannel();
  let turnDue = false;
  let quiet: number | undefined;
  let decoder: Promise<void> | undefined;

  function takeTurn() {
    turnDue = run();
    if (turnDue) turns.port2.postMessage(null);
    else quiet = setTimeout(warm, QUIET);
  }

  function warm() {
    if (warmUp()) quiet = setTimeout(warm);
  }

  function take(data: ToWorker) {
    clearTimeout(quiet);
    if (data.kind === "ask") {
      start(data.id, data.request, data.handle, data.bytes);
      free(data.bytes);
    } else if (data.kind === "cancel") cancel(data.id);
    else close(data.handle);
    if (!turnDue) takeTurn();
  }

  globalThis.startHelper = (receive) =>
    startHelper((reply) => {
      clearTimeout(quiet);
      receive(reply);
      wake();
      if (!turnDue) takeTurn();
    });
  turns.port1.onmessage = takeTurn;
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.kind !== "ask" || !data.isFile) return take(data);
    // A slow download must not pass for a worker that hangs.
    decoder ??= loadDecoder(pyodide, () => send(data.id, "progress", '{"done":0}'));
    decoder.then(
      () => take(data),
      ({ message }: Error) => {
        decoder = undefined;
        send(data.id, "reply", JSON.stringify({ error: { field: "file", message } }));
      },
    );
  };
}

function send(id: number, kind: AskMessage["kind"], text: string, data?: PyProxy): void {
  if (kind === "fault") console.error(text);
  const bytes: Uint8Array<ArrayBuffer> | undefined = data?.toJs();
  postMessage({ kind, id, text, bytes } satisfies AskMessage, {
    transfer: bytes ? [bytes.buffer] : [],
  });
}

/** Takes a lock for life, where the browser allows it, and gives its name. */
function holdLock(): Promise<string | undefined> {
  return new Promise<string>((resolve, reject) => {
    const name = `card-odds-worker-${crypto.randomUUID()}`;
    navigator.locks.request(name, () => new Promise(() => resolve(name))).catch(reject);
  }).catch(() => undefined);
}

async function start(): Promise<void> {
  const lock = holdLock();
  const { pyodide, core, restored } = await loadCore((done, message) =>
    post({ kind: "loading", done, message }),
  );
  serve(core.begin(send), pyodide);
  post({ kind: "ready", lock: await lock, afresh: !restored });
}

/** Several tabs and embeds may want a snapshot at once, and one is enough. */
function makeSnapshotOnce(): Promise<unknown> {
  return navigator.locks.request(
    SNAPSHOT_MAKER,
    { ifAvailable: true },
    (lock) => lock && makeSnapshot(),
  );
}

if (self.name === SNAPSHOT_MAKER) makeSnapshotOnce().catch(console.warn).finally(close);
else if (self.name === HELPER) help(holdLock());
else start().catch((error: Error) => post({ kind: "failed", message: error.message }));

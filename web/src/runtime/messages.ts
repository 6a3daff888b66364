/** What the page and its worker say to each other. Requests and replies travel as JSON text. */

export type ToWorker =
  { kind: "ask"; id: number; request: string } | { kind: "cancel"; id: number };

export type AskMessage = { kind: "reply" | "progress" | "fault"; id: number; text: string };

export type FromWorker =
  | AskMessage
  | { kind: "loading"; done: number; message: string }
  | { kind: "failed"; message: string }
  /** The worker holds `lock` for as long as it lives. `afresh`: it had no snapshot to start from. */
  | { kind: "ready"; lock: string | undefined; afresh: boolean };

/** A worker with this name makes the snapshot, and answers nothing. */
export const SNAPSHOT_MAKER = "card-odds-snapshot";

/** A worker with this name copies its downloads into the cache, and under the lock, of this name. */
export const DOWNLOADS_CACHE = "card-odds-downloads";

/** To "check", the service worker replies on the given port: its cache's name, if whole. */
export type ToServiceWorker = "check" | "take over";

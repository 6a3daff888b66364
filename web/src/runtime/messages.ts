/** What the page and its worker say to each other. Requests and replies are JSON and `bytes`. */

export interface Asking {
  kind: "ask";
  id: number;
  request: string;
  handle?: number | undefined;
  bytes?: Uint8Array | undefined;
  /** Whether the bytes are a `file`'s, which Python needs its decoder to read. */
  isFile?: boolean;
}

export type ToWorker = Asking | { kind: "cancel"; id: number } | { kind: "close"; handle: number };

export interface AskMessage {
  /** "lost": this worker does not hold the ask's handle. */
  kind: "reply" | "progress" | "lost" | "fault";
  id: number;
  text: string;
  bytes?: Uint8Array | undefined;
}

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

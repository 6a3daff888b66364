import type { AskOptions, ErrorReply, Status } from "./client";
import type { Asking, AskMessage, FromWorker, ToWorker } from "./messages";

/** Seconds without a word from a busy worker, after which it counts as dead. */
const PATIENCE = { loading: 60, ready: 20 };
/** An ask is given up when this many workers have died on it: it may be what kills them. */
export const MOST_DEATHS = 2;

const LONGEST_TEXT = 50_000_000;

const STALLED = "Python stopped loading. Check your connection and try again.";
const NO_WORKER =
  "The calculator could not be loaded. Check your connection and try again. " +
  "It must come from a web server, on the same site as this page.";
const KEEPS_DYING =
  "Python stopped twice on this question, perhaps for lack of memory. Try a smaller one.";
const CLOSED = "This connection to Card Odds is closed.";

/** A worker, or a share of one. */
export interface WorkerLike {
  onmessage: ((event: MessageEvent<FromWorker>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(message: ToWorker, transfer: Transferable[]): void;
  terminate(): void;
}

/** The worker that held a handle has died. */
export class Lost extends Error {}

interface Pending {
  message: Asking;
  deaths: number;
  resolve(reply: unknown): void;
  reject(reason: unknown): void;
  onProgress: AskOptions<never>["onProgress"];
}

/** Owns the worker: sends it asks, and replaces it if it dies, so that every ask settles. */
export class Connection {
  /** Whether Python had to start without a snapshot. */
  startedAfresh = false;
  private worker: WorkerLike | undefined;
  private status: Status | undefined;
  private readonly pending = new Map<number, Pending>();
  /** Connections that share a worker must not share the numbers of their asks. */
  private lastId = Math.floor(Math.random() * 2 ** 52);
  private silence = 0;
  private watchdog: number | undefined;
  private closed = false;

  constructor(
    private readonly onStatus: (status: Status) => void,
    private readonly spawn: () => WorkerLike,
  ) {}

  /** Starts a worker, in place of any other. */
  start(): void {
    this.stop();
    try {
      const worker = this.spawn();
      worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
      worker.onerror = () => this.lose(worker, NO_WORKER);
      this.worker = worker;
      // Counts ticks, not time, so a phone that wakes from sleep does not blame the worker.
      this.watchdog = setInterval(() => this.tick(worker), 1000);
      this.setStatus({ state: "loading", done: 0, message: "Loading Python" });
    } catch {
      this.fail(NO_WORKER);
    }
  }

  close(): void {
    this.closed = true;
    this.stop();
    this.rejectAll(CLOSED);
  }

  /** A number for a `Handle`, which no other connection to this worker has. */
  newHandle(): number {
    return ++this.lastId;
  }

  /** Frees what a handle holds, and stops the work on it. */
  release(handle: number): void {
    for (const [id, { message }] of this.pending) {
      if (message.handle === handle) this.take(id)?.reject(new DOMException(CLOSED, "AbortError"));
    }
    this.post({ kind: "close", handle });
  }

  async ask<Reply>(
    request: unknown,
    { signal, onProgress }: AskOptions<Reply> = {},
    handle?: number,
  ): Promise<Reply | ErrorReply> {
    const refusal = tooLong(request);
    if (refusal) return refusal;
    signal?.throwIfAborted();
    if (this.closed) throw new Error(CLOSED);
    if (this.status?.state === "failed") throw new Error(this.status.message);
    const id = ++this.lastId;
    const message: Asking = { kind: "ask", id, handle, ...packed(request) };
    const abort = () => {
      this.take(id)?.reject(signal?.reason);
      this.post({ kind: "cancel", id });
    };
    signal?.addEventListener("abort", abort);
    return new Promise<Reply | ErrorReply>((resolve, reject) => {
      this.pending.set(id, { message, deaths: 0, resolve, reject, onProgress });
      this.post(message);
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Until Python is ready, asks wait here, so one that is withdrawn by then costs nothing. */
  private post(message: ToWorker): void {
    if (this.status?.state === "ready") this.hand(message);
  }

  /** Bytes go as a copy that the worker owns and frees. A message's own copy would linger. */
  private hand(message: ToWorker): void {
    const bytes = message.kind === "ask" ? message.bytes?.slice() : undefined;
    this.worker?.postMessage({ ...message, ...(bytes && { bytes }) }, bytes ? [bytes.buffer] : []);
  }

  private receive(message: FromWorker): void {
    this.silence = 0;
    if (message.kind === "loading") {
      this.setStatus({ state: "loading", done: message.done, message: message.message });
    } else if (message.kind === "failed") this.fail(message.message);
    else if (message.kind === "ready") {
      this.startedAfresh = message.afresh;
      this.open(message.lock);
    } else this.deliver(message);
  }

  private open(lock: string | undefined): void {
    const worker = this.worker;
    // A worker that the browser ends fires no event, but its lock comes free.
    if (lock) navigator.locks.request(lock, () => this.lose(worker, NO_WORKER)).catch(() => {});
    for (const { message } of this.pending.values()) this.hand(message);
    this.setStatus({ state: "ready" });
  }

  private deliver({ kind, id, text, bytes }: AskMessage): void {
    if (kind === "progress") this.pending.get(id)?.onProgress?.(JSON.parse(text));
    else if (kind === "reply")
      this.take(id)?.resolve({ ...JSON.parse(text), ...(bytes && { bytes }) });
    else if (kind === "lost") this.take(id)?.reject(new Lost(KEEPS_DYING));
    else this.take(id)?.reject(faultOf(text));
  }

  private take(id: number): Pending | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    return pending;
  }

  private tick(worker: WorkerLike): void {
    const state = this.status?.state === "ready" ? "ready" : "loading";
    this.silence = state === "loading" || this.pending.size ? this.silence + 1 : 0;
    if (this.silence > PATIENCE[state]) this.lose(worker, STALLED);
  }

  /** Replaces a worker that had started. One that never started fails with `reason`. */
  private lose(worker: WorkerLike | undefined, reason: string): void {
    if (worker !== this.worker) return;
    if (this.status?.state !== "ready") {
      this.fail(reason);
      return;
    }
    for (const [id, pending] of this.pending) {
      if (++pending.deaths >= MOST_DEATHS) this.take(id)?.reject(new Error(KEEPS_DYING));
    }
    this.start();
  }

  private fail(message: string): void {
    this.stop();
    this.rejectAll(message);
    this.setStatus({ state: "failed", message });
  }

  private rejectAll(message: string): void {
    for (const id of this.pending.keys()) this.take(id)?.reject(new Error(message));
  }

  private stop(): void {
    clearInterval(this.watchdog);
    this.worker?.terminate();
    this.worker = undefined;
    this.silence = 0;
  }

  private setStatus(status: Status): void {
    this.status = status;
    this.onStatus(status);
  }
}

/** Python's memory never shrinks, so a text that no request may hold is not sent to it. */
function tooLong(request: unknown): ErrorReply | undefined {
  const [field] =
    Object.entries(request ?? {}).find(
      ([, value]) => typeof value === "string" && value.length > LONGEST_TEXT,
    ) ?? [];
  const message = `The text is over ${LONGEST_TEXT.toLocaleString("en")} characters. Split it.`;
  return field === undefined ? undefined : { error: { field, message } };
}

function packed(request: unknown): Pick<Asking, "request" | "bytes" | "isFile"> {
  const { bytes, ...rest } = Object(request);
  return bytes instanceof Uint8Array
    ? { request: toJson(rest), bytes, isFile: "file" in rest }
    : { request: toJson(request) };
}

/** JSON would turn NaN into null, which means "use the default". As text, Python refuses it. */
function toJson(request: unknown): string {
  const keep = (_: string, value: unknown) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  return JSON.stringify(request, keep) ?? "null";
}

function faultOf(traceback: string): Error {
  const summary = traceback.trim().split("\n").at(-1);
  return new Error(`Card Odds failed on this question (${summary}). Please report it.`, {
    cause: traceback,
  });
}

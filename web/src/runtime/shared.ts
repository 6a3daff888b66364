/**
 * The embeds of one page share one Python. The frame that holds a lock hosts the worker, and relays
 * for the others. If it goes, the worker dies with it, and each connection starts again as usual.
 * Each frame also holds a lock of its own, by which the host learns that it has gone.
 */
import type { WorkerLike } from "./connection";
import type { FromWorker, ToWorker } from "./messages";

const PAGE_KEY = "card-odds:page";

type Relayed = { hello: true } | { toWorker: ToWorker; guest: string } | { fromWorker: FromWorker };

/** A worker for an embed: a share of its page's, or where the browser forbids that, its own. */
export function sharedWorker(spawn: () => WorkerLike): WorkerLike {
  try {
    // The frames of a tab have the same session storage, and no other tab has.
    const page = sessionStorage.getItem(PAGE_KEY) ?? crypto.randomUUID();
    sessionStorage.setItem(PAGE_KEY, page);
    return new Share(`card-odds ${WORKER} ${page}`, spawn);
  } catch {
    return spawn();
  }
}

class Share implements WorkerLike {
  onmessage: WorkerLike["onmessage"] = null;
  onerror: WorkerLike["onerror"] = null;
  private readonly channel: BroadcastChannel;
  private readonly ended = new AbortController();
  private readonly lock = `card-odds-embed-${crypto.randomUUID()}`;
  private hosted: WorkerLike | undefined;
  /** By each guest's lock: what would stop its asks and free its handles, by their numbers. */
  private readonly endings = new Map<string, Map<number, ToWorker>>();
  /** How far the worker has loaded. */
  private status: FromWorker | undefined;

  constructor(name: string, spawn: () => WorkerLike) {
    const { signal } = this.ended;
    const life = new Promise((end) => signal.addEventListener("abort", end));
    const host = () => {
      if (this.status?.kind === "ready") return undefined; // the host has gone, and so will this
      this.host(spawn());
      return life;
    };
    navigator.locks.request(name, { signal }, host).catch(() => signal.aborted || host());
    this.channel = new BroadcastChannel(name);
    const join = () => {
      this.channel.onmessage = ({ data }: MessageEvent<Relayed>) => this.hear(data);
      this.tell({ hello: true });
      return life;
    };
    navigator.locks.request(this.lock, { signal }, join).catch(() => {});
  }

  postMessage(message: ToWorker, transfer: Transferable[]): void {
    if (this.hosted) this.hosted.postMessage(message, transfer);
    else this.tell({ toWorker: message, guest: this.lock });
  }

  terminate(): void {
    this.hosted?.terminate();
    this.channel.close();
    this.ended.abort();
  }

  private host(worker: WorkerLike): void {
    this.hosted = worker;
    worker.onerror = (event) => this.onerror?.(event);
    worker.onmessage = ({ data }) => {
      this.tell({ fromWorker: data });
      this.take(data);
    };
  }

  private hear(message: Relayed): void {
    if ("fromWorker" in message) {
      if (!this.hosted) this.take(message.fromWorker);
    } else if ("toWorker" in message) this.relay(message.toWorker, message.guest);
    else if (this.hosted && this.status) this.tell({ fromWorker: this.status });
  }

  private relay(message: ToWorker, guest: string): void {
    this.hosted?.postMessage(message, []);
    if (!this.hosted || message.kind !== "ask") return;
    const { id, handle } = message;
    const endings = this.endings.get(guest) ?? this.watch(guest);
    endings.set(handle ?? id, handle ? { kind: "close", handle } : { kind: "cancel", id });
  }

  private watch(guest: string): Map<number, ToWorker> {
    const endings = new Map<number, ToWorker>();
    this.endings.set(guest, endings);
    void navigator.locks.request(guest, () => {
      this.endings.delete(guest);
      for (const ending of endings.values()) this.hosted?.postMessage(ending, []);
    });
    return endings;
  }

  private take(data: FromWorker): void {
    if (!("id" in data)) {
      if (this.status?.kind === "ready") return; // said again for a newcomer
      this.status = data;
    }
    this.onmessage?.(new MessageEvent("message", { data }));
  }

  private tell(message: Relayed): void {
    this.channel.postMessage(message);
  }
}

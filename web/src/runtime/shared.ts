/**
 * The embeds of one page share one Python. The frame that holds a lock hosts the worker, and relays
 * for the others. If it goes, the worker dies with it, and each connection starts again as usual.
 */
import type { WorkerLike } from "./connection";
import type { FromWorker, ToWorker } from "./messages";

const PAGE_KEY = "card-odds:page";

type Relayed = { hello: true } | { toWorker: ToWorker } | { fromWorker: FromWorker };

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
  private hosted: WorkerLike | undefined;
  /** How far the worker has loaded. */
  private status: FromWorker | undefined;

  constructor(name: string, spawn: () => WorkerLike) {
    const { signal } = this.ended;
    const host = () => {
      if (this.status?.kind === "ready") return undefined; // the host has gone, and so will this
      this.host(spawn());
      return new Promise((release) => signal.addEventListener("abort", release));
    };
    navigator.locks.request(name, { signal }, host).catch(() => signal.aborted || host());
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = ({ data }: MessageEvent<Relayed>) => this.hear(data);
    this.tell({ hello: true });
  }

  postMessage(message: ToWorker, transfer: Transferable[]): void {
    if (this.hosted) this.hosted.postMessage(message, transfer);
    else this.tell({ toWorker: message });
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
    } else if ("toWorker" in message) this.hosted?.postMessage(message.toWorker, []);
    else if (this.hosted && this.status) this.tell({ fromWorker: this.status });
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

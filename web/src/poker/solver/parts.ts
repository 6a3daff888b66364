/** The parts of one solve, each in a worker. They share no memory, so the page carries their bytes. */

import type { AskOptions, ErrorReply } from "../../runtime/client";
import { type Connection, Lost } from "../../runtime/connection";
import type { Opening, Standing } from "../../runtime/core";
import { Handle, type HeldReply, type HeldRequest, type Method } from "../../runtime/handle";
import { connection, extraConnection } from "../../runtime/python";

export type View = "point" | "cards" | "review" | "play" | "gain";
export type SolveRequest<M extends Method<"solve">> = HeldRequest<"solve", M>;
export type SolveReply<M extends Method<"solve">> = HeldReply<"solve", M>;

export interface Goal {
  within?: number | undefined;
  rounds?: number | undefined;
}

/** An error reply, on its way out of work that takes many asks. */
export class Refused extends Error {
  constructor(readonly reply: ErrorReply) {
    super(reply.error.message);
  }
}

/** Every call throws `Lost` once a worker has died, as no part can be made again by itself. */
export class Parts {
  private readonly workers: Connection[];
  private readonly handles: Handle<"solve">[];

  /** With no workers of its own, it is one part in the page's. */
  constructor(opening: Opening, workers: number) {
    this.workers = Array.from({ length: workers }, extraConnection);
    this.handles = (workers ? this.workers : [connection]).map((worker, part, { length }) => {
      let openings = 0;
      return new Handle(worker, { open: "solve", ...opening, part, parts: length }, async () => {
        if (++openings > 1) throw new Lost("The solver stopped, perhaps for lack of memory.");
        return undefined;
      });
    });
  }

  get count(): number {
    return this.handles.length;
  }

  async ask<M extends Method<"solve">>(
    part: number,
    request: SolveRequest<M>,
    options?: AskOptions<SolveReply<M>>,
  ): Promise<SolveReply<M>> {
    const reply = await (this.handles[part] as Handle<"solve">).ask(request, options);
    if ("error" in (reply as object)) throw new Refused(reply as ErrorReply);
    return reply as SolveReply<M>;
  }

  /** After `stop`, it finishes the round and measures it. */
  async run(
    { within, rounds }: Goal,
    stop: AbortSignal,
    report: (done: number, standing?: Standing | null) => void,
  ): Promise<Standing> {
    const run = { ask: "run", ...(within && { within }), ...(rounds && { rounds }) } as const;
    if (this.count === 1) {
      const reply = await this.ask(0, run, {
        signal: stop,
        onProgress: ({ done, partial }) => report(done, partial as Standing | undefined),
      }).catch((fault) => {
        if (fault !== stop.reason) throw fault;
        return this.ask(0, { ...run, stop: true });
      });
      return reply.standing as Standing;
    }
    for (let bytes: Uint8Array | undefined; ; ) {
      const replies = await this.all({ ...run, stop: stop.aborted, ...(bytes && { bytes }) });
      const [first] = replies;
      if (!first?.bytes) return first?.standing as Standing;
      report(first.done, first.standing);
      bytes = new Uint8Array(first.bytes.length * this.count);
      for (const [part, reply] of replies.entries()) {
        bytes.set(reply.bytes ?? [], part * first.bytes.length);
      }
    }
  }

  /** Asks the part that has the cards in question. */
  async view<M extends View>(
    request: SolveRequest<M>,
    options?: AskOptions<SolveReply<M>>,
  ): Promise<SolveReply<M>> {
    const asked = request as SolveRequest<View>;
    const { signal } = options ?? {};
    if (this.count === 1 || asked.ask === "gain") return this.ask(0, request, options);
    if (asked.ask === "cards") {
      const found = await this.all(asked as SolveRequest<"cards">, signal);
      return { cards: found.flatMap(({ cards }) => cards) } as SolveReply<M>;
    }
    const where = "seed" in asked ? { seed: asked.seed } : "line" in asked && { line: asked.line };
    const { part } = await this.ask(0, { ask: "holder", ...where }, signal && { signal });
    return this.ask(part, request, options);
  }

  /** WebAssembly's memory never shrinks, so the workers go too. */
  close(): void {
    for (const handle of this.handles) handle.close();
    for (const worker of this.workers) worker.close();
  }

  private all<M extends Method<"solve">>(request: SolveRequest<M>, signal?: AbortSignal) {
    return Promise.all(
      this.handles.map((_, part) => this.ask(part, request, signal && { signal })),
    );
  }
}

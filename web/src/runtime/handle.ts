/** Something that a worker holds between requests, and that is made again if the worker dies. */

import type { AskOptions, ErrorReply } from "./client";
import { type Connection, Lost, MOST_DEATHS } from "./connection";
import type { AsTyped, Held } from "./core";

type Part<Form, Name extends string> = Form extends Record<Name, infer Type> ? Type : never;

export type HeldKind = keyof Held;
export type Method<K extends HeldKind> = Exclude<keyof Held[K], "open">;
type Keys<K extends HeldKind, M> = AsTyped<Part<Held[K][M & keyof Held[K]], "request">>;

export type Opening<K extends HeldKind> = { open: K } & Keys<K, "open">;
export type HeldRequest<K extends HeldKind, M extends Method<K>> = { ask: M } & Keys<K, M>;
export type HeldReply<K extends HeldKind, M extends Method<K>> = Part<Held[K][M], "reply">;

export type HeldAsk<K extends HeldKind> = <M extends Method<K>>(
  request: HeldRequest<K, M>,
  options?: AskOptions<HeldReply<K, M>>,
) => Promise<HeldReply<K, M> | ErrorReply>;

/** Gives a newly opened handle all that it must hold. An error reply is then every ask's reply. */
export type Feed<K extends HeldKind> = (ask: HeldAsk<K>) => Promise<ErrorReply | undefined>;

export class Handle<K extends HeldKind> {
  readonly id: number;
  private built: Promise<ErrorReply | undefined> | undefined;
  private readonly feeds: Feed<K>[];
  private readonly closed = new AbortController();

  /** Nothing is sent until the first ask. */
  constructor(
    private readonly connection: Connection,
    private readonly opening: Opening<K>,
    feed?: Feed<K>,
  ) {
    this.id = connection.newHandle();
    this.feeds = feed ? [feed] : [];
  }

  /** Waits until the handle is open and fed. Asks in flight take turns, a step at a time. */
  readonly ask: HeldAsk<K> = async (request, options) => {
    for (let deaths = 1; ; deaths++) {
      this.built ??= this.build();
      const { built } = this;
      try {
        return (await built) ?? (await this.send(request, options));
      } catch (fault) {
        if (fault instanceof Lost && this.built === built) this.built = undefined;
        if (!(fault instanceof Lost) || deaths >= MOST_DEATHS) throw fault;
      }
    }
  };

  /** One more feed, after the others. Call it between asks, and ask something next. */
  add(feed: Feed<K>): void {
    this.feeds.push(feed);
    this.built = this.built?.then((refusal) => refusal ?? feed(this.send));
  }

  /** Asks in flight, and later ones, reject. */
  close(): void {
    this.closed.abort();
    this.connection.release(this.id);
  }

  private async build(): Promise<ErrorReply | undefined> {
    try {
      const feeds = [...this.feeds];
      const opened = await this.send<object>(this.opening);
      let refusal = "error" in opened ? (opened as ErrorReply) : undefined;
      for (const feed of feeds) refusal ??= await feed(this.send);
      return refusal;
    } catch (fault) {
      if (!(fault instanceof Lost)) this.built = undefined; // the next ask tries afresh
      throw fault;
    }
  }

  private readonly send = async <Reply>(request: object, options?: AskOptions<Reply>) => {
    this.closed.signal.throwIfAborted();
    return this.connection.ask(request, options, this.id);
  };
}

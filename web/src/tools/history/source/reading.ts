/** Feeds a source to the session that the worker holds, and gathers the rows that come back. */

import type { ErrorReply } from "../../../runtime/client";
import type { SessionHand, SessionPiece, SessionReply } from "../../../runtime/core";
import { Handle, type HeldAsk } from "../../../runtime/handle";
import { connection } from "../../../runtime/python";
import { isError } from "../../../state/ask";
import type { Source } from "./files";

export interface Row extends SessionHand {
  /** From 1, in order of play. */
  number: number;
  /** Where the session keeps its text. */
  batch: number;
}

export interface Report extends Omit<SessionReply, "hands"> {
  hands: Row[];
  /** Asked for only when it is wanted: sending every hand's text back slows a report. */
  textOf(row: Row): Promise<string>;
}

export class Refusal extends Error {}

export class Reading {
  private readonly handle: Handle<"session">;
  /** By key, so that a fuller copy of a hand, or a second reading, replaces the first. */
  private readonly rows = new Map<string, Row>();
  private source: Source | undefined;
  private onProgress = (_done: number) => {};

  constructor(private readonly hero: string) {
    this.handle = new Handle(connection, { open: "session", hero });
  }

  /** Whether this has read all of a source but the files that were added to it. */
  leadsTo(source: Source, hero: string): boolean {
    return hero === this.hero && source.before !== undefined && source.before === this.source;
  }

  async read(source: Source, onProgress: (done: number) => void): Promise<Report> {
    const start = this.source?.pieces.length ?? 0;
    [this.source, this.onProgress] = [source, onProgress];
    this.handle.add((ask) => this.feed(ask, source, start));
    const totals = accepted(await this.handle.ask({ ask: "totals" }));
    const textOf = async ({ batch, key }: Row) =>
      accepted(await this.handle.ask({ ask: "hand", batch, key })).text;
    return { ...totals, hands: inOrderOfPlay([...this.rows.values()]), textOf };
  }

  close(): void {
    this.handle.close();
  }

  private async feed(ask: HeldAsk<"session">, { content }: Source, start: number) {
    if (typeof content === "string") return this.send(ask, { text: content }, this.onProgress);
    const pieces = content.slice(start);
    const size = pieces.reduce((sum, { blob }) => sum + blob.size, 1);
    let sent = 0;
    for (const { name: file, blob, more } of pieces) {
      const bytes = new Uint8Array(await blob.arrayBuffer());
      const report = (done: number) => this.onProgress((sent + done * blob.size) / size);
      const refusal = await this.send(ask, { file, bytes, more }, report);
      if (refusal) return refusal;
      sent += blob.size;
    }
    return undefined;
  }

  private async send(
    ask: HeldAsk<"session">,
    piece: SessionPiece,
    report: (done: number) => void,
  ): Promise<ErrorReply | undefined> {
    let reply = await ask({ ask: "feed", ...piece });
    for (; !isError(reply); reply = await ask({ ask: "go_on" })) {
      const place = { number: 0, batch: reply.batch };
      for (const hand of reply.hands) this.rows.set(hand.key, Object.assign(hand, place));
      report(reply.done);
      if (reply.ended) return undefined;
    }
    return reply;
  }
}

function accepted<Reply extends object>(reply: Reply | ErrorReply): Reply {
  if (isError(reply)) throw new Refusal(reply.error.message);
  return reply;
}

/** Some rooms write the newest hand first, and each table has its own file. */
function inOrderOfPlay(hands: Row[]): Row[] {
  if (hands.every(({ time }) => time)) {
    hands.sort((a, b) => (a.time < b.time ? -1 : Number(a.time > b.time)));
  }
  return hands.map((hand, index) => Object.assign(hand, { number: index + 1 }));
}

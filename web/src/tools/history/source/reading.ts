/** Sends a source to Python a megabyte at a time, so that neither side ever holds all its text. */

import type { SessionCarry, SessionFile, SessionHand, SessionReply } from "../../../runtime/core";
import { askOnce, isError } from "../../../state/ask";
import { textPieces } from "../../../ui/decode";
import type { Source } from "./files";

const BATCH = 1_000_000;
const MOST_UNREAD = 1000;

export interface Row extends SessionHand {
  /** From 1, in order of play. */
  number: number;
  /** The batch that it was read from, with its `carry`, as JSON. */
  batch: Blob;
}

export interface Report extends Omit<SessionReply, "hands"> {
  hands: Row[];
  notText: string[];
}

interface Batch {
  files: SessionFile[];
  cut: boolean;
  more: boolean;
}

export class Refusal extends Error {}

/** Asked for only when it is wanted: sending every hand's text back slows a report. */
export async function textOf({ batch, line, key }: Row): Promise<string> {
  const piece: Batch = { ...JSON.parse(await batch.text()), cut: false, more: true };
  const reply = await askOnce({ ask: "session", ...piece, line, with_text: true });
  if (isError(reply)) throw new Refusal(reply.error.message);
  return reply.hands.find((hand) => hand.key === key)?.text ?? "";
}

export async function readSource(
  source: Source,
  hero: string,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Report> {
  const { content } = source;
  const size = typeof content === "string" ? 1 : content.reduce((n, { blob }) => n + blob.size, 1);
  const [keys, players] = [new Set<string>(), new Map<string, number>()];
  const found = { hands: [] as Row[], unread: [] as Report["unread"], notText: [] as string[] };
  const batches = batchesOf(source, found.notText);
  let [carry, sent, coming] = [undefined as SessionCarry | undefined, 0, batches.next()];
  for (;;) {
    const batch = (await coming).value as Batch;
    const length = batch.files.reduce((sum, { text }) => sum + text.length, 0);
    const send = async (skip: string[]) => {
      const reply = await askOnce({ ask: "session", ...batch, hero, carry, skip }, { signal });
      if (isError(reply)) throw new Refusal(reply.error.message);
      return reply;
    };
    const asked = send([]);
    // These are done while Python reads.
    onProgress(sent / size);
    const kept = new Blob([JSON.stringify({ ...batch, carry })]);
    coming = batches.next();
    let reply: SessionReply = await asked;
    // Sending every key with every batch would take time in the square of the hands.
    const repeats = reply.hands.map(({ key }) => key).filter((key) => keys.has(key));
    if (repeats.length > 0) reply = await send(repeats);
    for (const hand of reply.hands) {
      keys.add(hand.key);
      found.hands.push(Object.assign(hand, { number: 0, batch: kept }));
    }
    found.unread.push(...reply.unread.slice(0, MOST_UNREAD - found.unread.length));
    for (const { name, hands } of reply.players)
      players.set(name, hands + (players.get(name) ?? 0));
    [carry, sent] = [reply.carry, sent + length];
    if (batch.more) continue;
    const seen = [...players].map(([name, hands]) => ({ name, hands }));
    numberInOrderOfPlay(found.hands);
    return { ...reply, ...found, players: seen.sort((a, b) => b.hands - a.hands) };
  }
}

async function* batchesOf({ content }: Source, notText: string[]): AsyncGenerator<Batch> {
  if (typeof content === "string") {
    return yield { files: [{ name: "", text: content }], cut: false, more: false };
  }
  let [files, length] = [[] as SessionFile[], 0];
  for (const { name, blob } of content) {
    const pieces = blob.size > 0 ? await textPieces(blob) : [""];
    if (!pieces) notText.push(name);
    let cut = false;
    // A file without text goes as an empty one, so that a refusal can name it.
    for await (const text of pieces ?? [""]) {
      if (cut || length >= BATCH) {
        yield { files, cut, more: true };
        [files, length] = [[], 0];
      }
      files.push({ name, text });
      [length, cut] = [length + text.length, true];
    }
  }
  yield { files, cut: false, more: false };
}

/** Some rooms write the newest hand first, and each table has its own file. */
function numberInOrderOfPlay(hands: Row[]): void {
  if (hands.every(({ time }) => time)) {
    hands.sort((a, b) => (a.time < b.time ? -1 : Number(a.time > b.time)));
  }
  hands.forEach((hand, index) => {
    hand.number = index + 1;
  });
}

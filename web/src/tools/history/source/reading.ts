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
  /** The texts of the hands that were read with this one, as JSON, and its place among them. */
  texts: Blob;
  place: number;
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

export async function textOf({ texts, place }: Row): Promise<string> {
  return JSON.parse(await texts.text())[place];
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
    coming = batches.next(); // decoded while Python reads this one
    const length = batch.files.reduce((sum, { text }) => sum + text.length, 0);
    const send = async (skip: string[]) => {
      const reply = await askOnce(
        { ask: "session", ...batch, hero, with_text: true, carry, skip },
        { signal, onProgress: ({ done }) => onProgress((sent + done * length) / size) },
      );
      if (isError(reply)) throw new Refusal(reply.error.message);
      return reply;
    };
    let reply: SessionReply = await send([]);
    // Sending every key with every batch would take time in the square of the hands.
    const repeats = reply.hands.map(({ key }) => key).filter((key) => keys.has(key));
    if (repeats.length > 0) reply = await send(repeats);
    const texts = new Blob([JSON.stringify(reply.hands.map(({ text }) => text))]);
    reply.hands.forEach(({ text: _, ...hand }, place) => {
      keys.add(hand.key);
      found.hands.push({ ...hand, number: 0, texts, place });
    });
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
    const pieces = blob.size > 0 ? await textPieces(blob) : [];
    if (!pieces) notText.push(name);
    let cut = false;
    for await (const text of pieces ?? []) {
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

/** The draw calculator's question, as typed, linked and asked. */

import type { Codec } from "../../state/question";
import { type Exact, readNumber } from "../../ui";

export const DRAW_FIELDS = ["deck", "copies", "draws", "want"] as const;

export type DrawQuestion = Record<(typeof DRAW_FIELDS)[number], string>;

export interface DrawRow {
  draws: number;
  copies: number;
  at_least: Exact;
}

export interface DrawReply {
  at_least: Exact;
  exactly: Exact;
  at_most: Exact;
  none: Exact;
  formula: { symbols: string; numbers: string | null; words: string };
  by_draws: DrawRow[];
  by_copies: DrawRow[];
}

export const DRAW_CODEC: Codec<DrawQuestion> = {
  example: { deck: "20", copies: "2", draws: "5", want: "1" },
  read: (link) => ({
    deck: link.text("deck"),
    copies: link.text("copies"),
    draws: link.text("draws"),
    want: link.text("want", "1"),
  }),
  write: (question) => question,
};

export function drawRequest(question: DrawQuestion) {
  const counts = DRAW_FIELDS.map((key) => [key, readCount(question[key])]);
  return { ask: "draw", ...Object.fromEntries(counts) };
}

/** A count too large for a JavaScript number goes as its digits, so that none is rounded. */
function readCount(typed: string): number | string | undefined {
  const number = readNumber(typed);
  if (typeof number !== "string") return number;
  const large = /^(\d{16,})$|^(\d+)e(\d{1,3})$/i.exec(number.replace(/[\s,_']/g, ""));
  return large ? (large[1] ?? `${large[2]}${"0".repeat(Number(large[3]))}`) : typed;
}

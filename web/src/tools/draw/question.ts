/** The draw calculator's question, as typed, linked and asked. */

import type { RequestFor } from "../../runtime/core";
import type { Codec } from "../../state/question";
import { readNumber } from "../../ui";

export const DRAW_FIELDS = ["deck", "copies", "draws", "want"] as const;

export type DrawQuestion = Record<(typeof DRAW_FIELDS)[number], string>;

export const DRAW_CODEC: Codec<DrawQuestion> = {
  example: { deck: "20", copies: "2", draws: "5", want: "1" },
  read: (link) => ({ ...link.texts("deck", "copies", "draws"), want: link.text("want", "1") }),
  write: (question) => question,
};

/** A blank is left out, so that Python says that it is missing. */
export function drawRequest(question: DrawQuestion): RequestFor<"draw"> {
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

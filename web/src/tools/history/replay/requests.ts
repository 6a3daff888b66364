/** What the core is asked about a moment: first the hand as it stands, and then its verdict. */

import type { Street } from "../../../poker/hand/hand";
import type { MomentReply } from "../../../runtime/core";
import type { Question } from "../question";
import type { Moment } from "./steps";

export function momentRequest({ text, board, ranges, callers, dead }: Question, { step }: Moment) {
  const { street, at } = step as { street: Street; at: string };
  return { ask: "moment", text, street, at, board: Number(board), ranges, callers, dead } as const;
}

export function verdictRequest(
  { about, street, cards, hand, study }: MomentReply,
  { terms }: Question,
) {
  const [whole, starts] = [{ ...hand, ...terms }, study.players];
  return { ask: "verdict", ...cards, starts, hand: whole, street, pots: about === "pots" } as const;
}

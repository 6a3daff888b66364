import { NO_HAND } from "../../poker/hand/hand";
import type { PlayedSpot } from "../../poker/solver/play";

export const READY_STORY =
  "The big blind three-bet the button, who called. Both keep those rough, model-written ranges to " +
  "the turn. Chips are big blinds.";

/** Small enough to be solved in a moment, on a phone too. */
export const READY_SPOT: PlayedSpot = {
  players: [
    "99+,ATs+,A5s-A4s,KTs+,QTs+,JTs,T9s,AJo+,KQo",
    "JJ-44,AQs-A6s,A3s,K9s+,Q9s+,J9s+,T8s+,98s,87s,76s,65s,AQo-AJo,KQo",
  ],
  board: "Qs9h4h6c",
  hand: { ...NO_HAND, names: ["Big blind", "Button"], stacks: ["89", "89"], pot: "22.5" },
};

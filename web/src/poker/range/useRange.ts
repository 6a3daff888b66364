import type { RangeReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import { GAMES, type GameName } from "../../ui";
import { type ChangeText, type Painting, usePainting } from "./painting";

/** A range as its field has it. */
export interface Typed {
  label: string;
  text: string;
  game: GameName;
  /** Cards that are elsewhere on the table. */
  known: readonly string[];
  /** Whether an empty text plays as a random hand. */
  randomIfEmpty?: boolean;
  onChange: ChangeText;
}

/** A range that is being edited: its text, what Python makes of it, and its paint. */
export interface EditedRange extends Typed {
  reading: Answer<RangeReply>;
  painting: Painting;
}

export function useRange(range: Typed, after?: Answer<unknown>): EditedRange {
  const { text, game, known } = range;
  const twoCards = GAMES[game].hole === 2;
  const reading = useAsk(
    { ask: "range", text, game, dead: known.join(""), detail: [twoCards ? "weights" : "samples"] },
    // Counting a wide Omaha range is slow.
    { after: twoCards || after?.error ? undefined : after },
  );
  return usePaintedRange(range, reading);
}

export function usePaintedRange(range: Typed, reading: Answer<RangeReply>): EditedRange {
  const { text, game, onChange } = range;
  return { ...range, reading, painting: usePainting(text, game, reading, onChange) };
}

import { ticksInWords } from "../../../poker/classes/ticks";
import { playerName } from "../../../poker/spot/spot";
import { Cards, Inputs, Notice } from "../../../ui";
import type { Holdings } from "./useHoldings";

/** Says that a range is no longer as it was typed, and offers the way back. */
export function Narrowed({ seat, holdings }: { seat: number; holdings: Holdings }) {
  const { narrowing, undo, answer } = holdings;
  if (!narrowing) return null;
  const words = ticksInWords(narrowing.ticks);
  const unmatched = answer.reply?.matching?.combos.length === 0;

  function undoAndStay({ currentTarget }: { currentTarget: HTMLElement }) {
    currentTarget
      .closest("section")
      ?.querySelector<HTMLElement>("[role=tab][tabindex='0']")
      ?.focus();
    undo();
  }

  return (
    <Notice kind={unmatched ? "warning" : "info"}>
      <div class="row inside-narrowed">
        <p>
          {playerName(seat)}'s range {unmatched ? "stays whole, as it has no hand" : "is narrowed"}{" "}
          on <Cards cards={narrowing.board} size="small" /> {unmatched ? "with" : "to"}: {words}.
        </p>
        <Inputs>
          <button type="button" class="button small" onClick={undoAndStay}>
            {unmatched ? "Untick all" : "Undo narrowing"}
          </button>
        </Inputs>
      </div>
    </Notice>
  );
}

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { RangeReply } from "../../runtime/core";
import { undoable } from "../../state/undo";
import { Button, CardsField, count, GAMES, mode, plural, quote } from "../../ui";
import { CarriedRanges } from "../range/Carried";
import type { EditedRange } from "../range/useRange";
import { RangeText } from "./RangeText";
import type { Holding } from "./reading";
import { stroking } from "./stroking";
import "./hand.css";

const FITS_THE_BOX = 18;

interface Props {
  range: EditedRange;
  holding: Holding;
  error?: string;
  /** Whether the range's size is left to the editor. */
  editing: boolean;
  /** Opens or closes the editor. Absent where it is always open. */
  onEdit?: () => void;
  aside?: ComponentChildren;
}

/** A hand or a range: cards to pick and text to type. */
export function HandInput(props: Props) {
  const { range, holding, editing, onEdit } = props;
  const { label, text, game, known, reading, onChange } = range;
  const { cards, kind } = holding;
  // An error that came or went in the middle of a stroke would move the grid.
  const error = useRef(props.error);
  if (!stroking.value) error.current = props.error;
  const long = cards.length === 0 && text.length > FITS_THE_BOX;
  const counted = !editing && kind !== "hand" && kind !== "empty";
  return (
    <div class="stack tight hand-field">
      <CardsField
        {...{ label, onChange, game }}
        error={error.current}
        value={text}
        cards={kind === "unreadable" ? undefined : cards}
        slots={GAMES[game].hole}
        growing={long || (kind === "range" && cards.length === 0)}
        used={known}
        placeholder={range.randomIfEmpty ? "Random" : "Hand or range"}
        onReplace={() => undoable(`Replaced ${quote(text)}.`)}
        aside={
          <>
            <span
              class={reading.reply ? "fine-print hand-combos" : "fine-print hand-combos stale"}
              aria-hidden={!reading.reply}
            >
              {counted && reading.last && liveCombos(reading.last.reply)}
            </span>
            {props.aside}
          </>
        }
      >
        {onEdit && (
          <Button
            class="unless-locked hand-range"
            icon="grid"
            aria-expanded={editing}
            aria-label={`Range editor for ${label}`}
            onClick={onEdit}
          >
            <span>Range</span>
          </Button>
        )}
      </CardsField>
      {/* A disabled box cannot be scrolled to read the rest of its text. */}
      {long && mode.value.locked && (
        <p class="mono muted">
          <RangeText text={text} />
        </p>
      )}
      <CarriedRanges {...range} carries={holding.ranged} />
    </div>
  );
}

function liveCombos({ combos, total }: RangeReply): string {
  if (combos === total) return plural(total, "combo");
  return `${plural(combos, "live combo")} of ${count(total)}`;
}

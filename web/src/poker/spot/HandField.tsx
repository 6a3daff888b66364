import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RangeShelf } from "../../sharing/saved/RangeShelf";
import { type Answer, useAsk } from "../../state/ask";
import { CardsField, cardsIn, count, GAMES, type GameName, Icon, plural, ranksOf } from "../../ui";
import { mode } from "../../ui/mode";
import { RangeEditor } from "../range/RangeEditor";
import { Reading } from "../range/Reading";
import type { RangeReply } from "../range/reply";
import { RangeText } from "./RangeText";
import { handCards } from "./spot";
import "./equity.css";

// Any other text is a range, which needs the room of the empty slots.
const START_OF_A_HAND = /^\s*((10|[2-9tjqka])[shdc♠♥♦♣]\s*)*(10?|[2-9tjqka])?$/i;
const FITS_THE_BOX = 18;

interface Props {
  label: string;
  value: string;
  onChange(text: string): void;
  game: GameName;
  board?: string | undefined;
  dead?: string | undefined;
  /** Cards in other hands. They block this range, as the board and dead cards do. */
  used?: readonly string[] | undefined;
  error?: string | undefined;
  /** Whether an empty text plays as a random hand. */
  randomIfEmpty?: boolean;
  /** Counting a wide Omaha range is slow, so it waits for this answer. */
  after?: Answer<unknown>;
  aside?: ComponentChildren;
}

/** A hand or a range: cards to pick, text to type, and the range editor folded beneath. */
export function HandField(props: Props) {
  const { label, value, onChange, game, board = "", dead = "", used = [] } = props;
  const { randomIfEmpty = false } = props;
  const steady = useSteadyError(props.error);
  const [editing, setEditing] = useState(false);
  const cards = handCards(value, game);
  const known = [...new Set([...cardsIn(board), ...cardsIn(dead), ...used])].filter((card) =>
    ranksOf(game).includes(card.charAt(0)),
  );
  const isRange = value.trim() !== "" && cards.length < GAMES[game].hole;
  const long = cards.length === 0 && value.length > FITS_THE_BOX;
  const range = useAsk<RangeReply>(
    isRange ? { ask: "range", text: value, game, dead: known.join("") } : null,
    { after: GAMES[game].hole > 2 && !props.after?.error ? props.after : undefined },
  );
  return (
    <div class="stack hand-field" {...steady.pointer}>
      <CardsField
        {...{ label, value, onChange, game, cards }}
        error={steady.error}
        slots={GAMES[game].hole}
        growing={long || (cards.length === 0 && !START_OF_A_HAND.test(value))}
        used={known}
        placeholder={randomIfEmpty ? "Random" : "Hand or range"}
        aside={
          <>
            <span
              class={range.reply ? "hand-combos" : "hand-combos stale"}
              aria-hidden={!range.reply}
            >
              {range.last && liveCombos(range.last.reply)}
            </span>
            {props.aside}
          </>
        }
      >
        <button
          type="button"
          class="button hand-range"
          aria-expanded={editing}
          aria-label={`Range editor for ${label}`}
          onClick={() => setEditing(!editing)}
        >
          <Icon name="grid" />
          <span>Range</span>
        </button>
      </CardsField>
      {/* A disabled box cannot be scrolled to read the rest of its text. */}
      {long && mode.value.locked && (
        <p class="mono muted">
          <RangeText text={value} />
        </p>
      )}
      {editing ? (
        <>
          <RangeEditor
            {...{ label, onChange, game, randomIfEmpty }}
            text={value}
            dead={known.join("")}
          />
          <RangeShelf {...{ onChange, game }} text={value} />
        </>
      ) : (
        <Reading text={value} answer={range} />
      )}
    </div>
  );
}

/** An error that came or went in the middle of a stroke would move the grid under the finger. */
function useSteadyError(error: string | undefined) {
  const [held, setHeld] = useState<{ error: string | undefined }>();
  const release = () => setHeld(undefined);
  function onPointerDown({ target, button }: PointerEvent) {
    if (button === 0 && (target as Element).closest(".range-canvas")) setHeld({ error });
  }
  return {
    error: held ? held.error : error,
    pointer: { onPointerDown, onPointerUp: release, onPointerCancel: release },
  };
}

function liveCombos({ combos, total }: RangeReply): string {
  if (combos === total) return plural(total, "combo");
  return `${plural(combos, "live combo")} of ${count(total)}`;
}

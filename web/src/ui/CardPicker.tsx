import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import { cardName, type GameName, RANKS, ranksOf, SUITS } from "./cards";
import { CardFace } from "./PlayingCard";
import "./picker.css";

interface Props {
  label: string;
  game: GameName;
  /** The slots that it fills, which it keeps in sight. */
  field: { current: Element | null };
  chosen: readonly string[];
  used: readonly string[];
  /** A tap on a chosen card takes it back. Typing one only passes over it. */
  onPick(card: string, typed: boolean): void;
  onBackspace(): void;
  onClear(): void;
  onClose(): void;
}

// A phone's keys fit a finger only with the low ranks under the high ones.
const RANKS_ACROSS_A_PHONE = 7;

/** The deck, docked like a keyboard. Arrow keys move, and typing `a` `h` picks that card. */
export function CardPicker({ label, game, field, chosen, used, ...on }: Props) {
  const ranks = ranksOf(game);
  const deck = SUITS.flatMap((suit) => ranks.map((rank) => rank + suit));
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState(0);
  const taken = (card: string) => used.includes(card) && !chosen.includes(card);
  const pick = (card: string, typed = false) => taken(card) || on.onPick(card, typed);
  const focus = (place: number) => grid.current?.querySelectorAll("button")[place]?.focus();

  useLayoutEffect(() => {
    grid.current?.querySelector("button")?.focus({ preventScroll: true });
    field.current?.scrollIntoView({ block: "nearest" });
  }, [field]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const place = deck.indexOf((event.target as HTMLElement).dataset.card ?? "");
    const column = place % ranks.length;
    const step = gridSteps(ranks.length, column)[event.key];
    const rank = ranks.indexOf(event.key === "1" ? "T" : event.key.toUpperCase());
    const suit = event.key.toLowerCase();
    if (event.key === "Escape") on.onClose();
    else if (place < 0) return;
    else if (step !== undefined) focus(place + step);
    else if (rank >= 0) focus(place - column + rank);
    else if (SUITS.includes(suit)) pick(RANKS[column] + suit, true);
    else if (event.key === "Backspace" || event.key === "Delete") on.onBackspace();
    else return;
    event.preventDefault();
  }

  return (
    <fieldset class="picker" aria-label={`Pick cards for ${label}`} onKeyDown={onKeyDown}>
      <div class="picker-grid" ref={grid} style={{ "--columns": ranks.length }}>
        {deck.map((card, place) => (
          <button
            key={card}
            type="button"
            class={`card suit-${card[1]}`}
            style={{ "--phone-row": phoneRow(place, ranks.length) }}
            data-card={card}
            aria-label={cardName(card)}
            aria-pressed={chosen.includes(card)}
            aria-disabled={taken(card)}
            tabIndex={place === Math.min(cursor, deck.length - 1) ? 0 : -1}
            onFocus={() => setCursor(place)}
            onClick={() => pick(card)}
          >
            <CardFace card={card} />
          </button>
        ))}
      </div>
      <div class="row">
        <span class="fine-print picker-hint">
          <strong>{label}</strong> <span>Tap a card, or type its rank and suit.</span>
        </span>
        <Button class="quiet small" onClick={on.onClear}>
          Clear
        </Button>
        <Button class="small" onClick={on.onClose}>
          Done
        </Button>
      </div>
    </fieldset>
  );
}

function phoneRow(place: number, ranks: number): number {
  const low = place % ranks >= RANKS_ACROSS_A_PHONE;
  return 1 + Math.floor(place / ranks) + (low ? SUITS.length : 0);
}

/** How far each key moves from a cell of a grid that is laid out row by row. */
export function gridSteps(columns: number, column: number): Record<string, number> {
  return {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -column,
    End: columns - 1 - column,
  };
}

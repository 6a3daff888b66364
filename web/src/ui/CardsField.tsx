import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { CardPicker } from "./CardPicker";
import { cardName, cardsIn, type GameName } from "./cards";
import { Field, type FieldProps, TextInput } from "./fields";
import { CardFace } from "./PlayingCard";

interface Props extends FieldProps<string> {
  /** How many cards the field holds. With `growing`, only one empty slot shows. */
  slots: number;
  growing?: boolean;
  /** Cards that are elsewhere on the table. */
  used?: readonly string[] | undefined;
  game?: GameName | undefined;
  placeholder?: string;
  /** The cards to draw, where the text is not simply a list of them. */
  cards?: readonly string[] | undefined;
  /** The picker closes after this slot or any later one. The default is the last. */
  enough?: number | undefined;
  /** A picked card has taken the place of text that was not cards. */
  onReplace?(): void;
  /** Shown after the text box. */
  children?: ComponentChildren;
}

// A rank that still lacks its suit. The cards before it stay drawn.
const HALF_TYPED = /(10?|[2-9tjqka])$/i;

// One picker is open at a time, on one slot. A card that is taken back leaves a gap there, so
// that the next one takes its place and the turn does not become a part of the flop.
const picking = signal<{ field: string; slot: number; gap: boolean } | undefined>(undefined);

/** Cards as slots that open a picker, in step with a text box. */
export function CardsField(props: Props) {
  const { label, value, onChange, slots, growing, used = [], game = "holdem" } = props;
  const id = useId();
  const row = useRef<HTMLDivElement>(null);
  const cards = props.cards ?? cardsIn(value.replace(HALF_TYPED, ""));
  const open = picking.value?.field === id ? picking.value : undefined;
  const slot = open && Math.min(open.slot, cards.length);
  const drawn = open?.gap && cards.length < slots ? cards.toSpliced(open.slot, 0, "") : cards;
  const shown = Math.max(drawn.length, growing ? Math.min(slots, cards.length + 1) : slots);

  function moveTo(next: number, gap = false) {
    picking.value = { field: id, slot: next, gap };
  }

  function close() {
    row.current?.querySelectorAll("button")[Math.min(slot ?? 0, shown - 1)]?.focus();
    picking.value = undefined;
  }

  function change(next: readonly string[], nextSlot: number, gap = false) {
    onChange(next.join(""));
    if (cards.length === 0 && value.trim()) props.onReplace?.();
    moveTo(nextSlot, gap);
  }

  function pick(card: string, at: number, typed: boolean) {
    const place = cards.indexOf(card);
    if (place >= 0 && !(typed && drawn[at] === card)) {
      return change(cards.toSpliced(place, 1), place, true);
    }
    change(drawn.toSpliced(at, 1, card), at + 1);
    if (at + 1 >= (props.enough ?? slots)) close();
  }

  // Halfway through picking a flop, "too few cards" is advice rather than a fault.
  const midway = slot !== undefined && cards.length > 0 && cards.length < slots && props.error;
  const field = { ...props, id, ...(midway && { error: undefined, hint: midway }) };

  return (
    <Field {...field}>
      <div class="cards-field">
        <div class="cards" ref={row} data-slots={shown}>
          {Array.from({ length: shown }, (_, place) => (
            <Slot
              key={place}
              name={`${label}, card ${place + 1}`}
              card={drawn[place]}
              open={slot === place}
              onClick={() => (slot === place ? close() : moveTo(place))}
            />
          ))}
        </div>
        <div class="cards-text">
          <TextInput {...field} />
          {props.children}
        </div>
      </div>
      {slot !== undefined && (
        <CardPicker
          label={label}
          game={game}
          chosen={cards}
          used={used}
          onPick={(card, typed) => pick(card, slot, typed)}
          onBackspace={() => change(cards.slice(0, -1), Math.max(cards.length - 1, 0))}
          onClear={() => change([], 0)}
          onClose={close}
        />
      )}
    </Field>
  );
}

function Slot(props: { name: string; card: string | undefined; open: boolean; onClick(): void }) {
  const { name, card, open, onClick } = props;
  return (
    <button
      type="button"
      class={`card card-medium ${card ? `suit-${card[1]}` : "card-empty"}`}
      aria-label={`${name}: ${card ? cardName(card) : "empty"}`}
      aria-expanded={open}
      onClick={onClick}
    >
      {card && <CardFace card={card} />}
    </button>
  );
}

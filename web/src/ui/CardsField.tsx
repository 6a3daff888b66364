import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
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
  /** Each place has its own meaning, as on a board, so no card ever moves up. */
  ordered?: boolean;
  /** A picked card has taken the place of text that was not cards. */
  onReplace?(): void;
  /** Shown after the text box. */
  children?: ComponentChildren;
}

const PICKING = ".picker, [data-awaits], .messages";

// One picker is open at a time, on one slot. A card that is `lifted` from the middle of a board
// stays in the text until another takes its place, so that the turn never becomes part of the flop.
const picking = signal<{ field: string; slot: number; lifted: boolean } | undefined>(undefined);

/** Cards as slots that open a picker, in step with a text box. */
export function CardsField(props: Props) {
  const { label, value, onChange, slots, growing, used = [], game = "holdem" } = props;
  const id = useId();
  const row = useRef<HTMLDivElement>(null);
  // The cards before one that is half typed stay drawn.
  const starts = [value, value.slice(0, -1), value.slice(0, -2)].map(cardsIn);
  const cards = props.cards ?? starts.find((whole) => whole.length > 0) ?? [];
  const open = picking.value?.field === id ? picking.value : undefined;
  const isOpen = open !== undefined;
  const slot = open && Math.min(open.slot, cards.length);
  const drawn = open?.lifted ? cards.toSpliced(open.slot, 1, "") : cards;
  const shown = Math.max(drawn.length, growing ? Math.min(slots, cards.length + 1) : slots);

  // Like a keyboard, it goes away when the user turns to something else.
  useEffect(() => {
    if (!isOpen) return;
    const listeners = new AbortController();
    const leave = (event: Event) => {
      const elsewhere = !event.composedPath().some((it) => (it as Element).matches?.(PICKING));
      if (elsewhere) picking.value = undefined;
    };
    addEventListener("click", leave, listeners);
    addEventListener("input", leave, listeners);
    return () => listeners.abort();
  }, [isOpen]);

  function moveTo(next: number, lifted = false) {
    picking.value = { field: id, slot: next, lifted };
  }

  function close() {
    const place = Math.min(slot ?? 0, shown - 1);
    row.current?.querySelectorAll("button")[place]?.focus({ preventScroll: true });
    picking.value = undefined;
  }

  function change(next: readonly string[], nextSlot: number) {
    onChange(next.join(""));
    if (cards.length === 0 && value.trim()) props.onReplace?.();
    moveTo(nextSlot);
  }

  function pick(card: string, at: number, typed: boolean) {
    const place = drawn.indexOf(card);
    if (place >= 0 && !(typed && place === at)) {
      if (props.ordered && place < cards.length - 1) return moveTo(place, true);
      return change(cards.toSpliced(place, 1), cards.length - 1);
    }
    const next = cards.toSpliced(at, 1, card);
    change(next, open?.lifted ? next.length : at + 1);
    if ((open?.lifted ? next.length : at + 1) < (props.enough ?? slots)) return;
    close();
    if (next.length > cards.length) nextEmptySlot(row.current)?.click();
  }

  // Halfway through picking, "too few cards" would only push the next field about at each tap.
  const midway = isOpen && !growing && cards.length > 0 && cards.length < slots;
  const field = { ...props, id, ...(midway && { error: undefined }) };

  return (
    <Field {...field}>
      <div class="row cards-field">
        <div
          class="cards"
          ref={row}
          data-slots={shown}
          data-awaits={!growing && (cards.length > 0 || !value.trim())}
        >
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
          chosen={drawn}
          field={row}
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

/** The first empty card of a later hand, or of the board. A range has none to fill. */
function nextEmptySlot(row: Element | null): HTMLElement | undefined {
  const rows = [...(row?.closest("fieldset")?.querySelectorAll("[data-awaits]") ?? [])];
  const later = rows.slice(rows.indexOf(row as Element) + 1);
  const slots = later.flatMap((each) => [...each.querySelectorAll<HTMLElement>(".card-empty")]);
  return slots.find((slot) => slot.offsetParent && slot.closest("[data-awaits=true]"));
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

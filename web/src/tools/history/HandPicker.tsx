import { useMemo, useState } from "preact/hooks";
import { money } from "../../poker/price/PriceReport";
import { Cards, count, DataTable, Fold, Notice, plural, Select, TextField } from "../../ui";
import type { BriefHand, Unread } from "./reply";

const PAGE = 5;

const ORDERS = [
  { value: "file", label: "As in the file" },
  { value: "pot", label: "Largest pot first" },
];

interface Props {
  hands: BriefHand[];
  chosen: string;
  onChoose(hand: BriefHand): void;
}

/** The hands of a file, a few at a time, with a search. */
export function HandPicker({ hands, chosen, onChoose }: Props) {
  const [view, setView] = useState(() => {
    const place = Math.max(
      0,
      hands.findIndex(({ text }) => text === chosen),
    );
    return { search: "", order: "file", first: place - (place % PAGE) };
  });
  const { search, order, first } = view;
  const searchable = useMemo(() => hands.map(searchText), [hands]);
  const found = useMemo(() => {
    const words = search.toLowerCase().replaceAll("#", "").split(/\s+/);
    const matching = hands.filter((_, at) => words.every((word) => searchable[at]?.includes(word)));
    return order === "pot" ? matching.sort((a, b) => b.pot - a.pot) : matching;
  }, [hands, searchable, search, order]);
  const last = Math.min(first + PAGE, found.length);
  const turn = (label: string, to: number) => {
    const possible = to >= 0 && to < found.length;
    const go = () => possible && setView({ ...view, first: to });
    return (
      <button type="button" class="button small" aria-disabled={!possible} onClick={go}>
        {label}
      </button>
    );
  };
  return (
    <>
      {hands.length > PAGE && (
        <div class="history-pair">
          <TextField
            label="Find a hand"
            placeholder="AhKd, a name"
            value={search}
            onChange={(search) => setView({ search, order, first: 0 })}
          />
          <Select
            label="Order"
            value={order}
            options={ORDERS}
            onChange={(order) => setView({ search, order, first: 0 })}
          />
        </div>
      )}
      <ul class="history-hands" aria-label="Hands">
        {found.slice(first, last).map((hand) => (
          <li key={`${hand.line} ${hand.id}`}>
            <HandButton hand={hand} pressed={hand.text === chosen} onClick={() => onChoose(hand)} />
          </li>
        ))}
      </ul>
      {hands.length > PAGE && (
        <div class="row history-pages">
          <span class="muted small" role="status">
            {found.length
              ? `${count(first + 1)} to ${count(last)} of ${plural(found.length, "hand")}`
              : "No hand matches."}
          </span>
          {turn("Previous", first - PAGE)}
          {turn("Next", last)}
        </div>
      )}
    </>
  );
}

function searchText({ id, title, board, known }: BriefHand): string {
  // Two cards are found in either order.
  const cards = Object.values(known).flatMap((held) => [held, held.slice(2) + held.slice(0, 2)]);
  return [id, title, board, ...Object.keys(known), ...cards].join(" ").toLowerCase();
}

function HandButton(props: { hand: BriefHand; pressed: boolean; onClick(): void }) {
  const { id, line, hero, known, board, pot, currency } = props.hand;
  return (
    <button type="button" class="button" aria-pressed={props.pressed} onClick={props.onClick}>
      <span class="history-id">{id ? `#${id}` : `Line ${count(line)}`}</span>
      <span class="history-pot">Pot {money(pot, currency)}</span>
      <Cards cards={(hero ? known[hero] : Object.values(known)[0]) ?? ""} size="small" />
      <Cards cards={board} size="small" />
    </button>
  );
}

export function UnreadHands({ unread }: { unread: Unread[] }) {
  const [first] = unread;
  if (!first) return null;
  const place = ({ id, line }: Unread) => `${id ? `Hand #${id}, line` : "Line"} ${count(line)}`;
  return (
    <>
      <Notice kind="warning">
        {unread.length > 1 && <p>{count(unread.length)} parts were not read. The first:</p>}
        <p>
          <strong>{place(first)}:</strong> {first.message}
        </p>
      </Notice>
      {unread.length > 1 && (
        <Fold title="Everything that was not read">
          <DataTable
            caption="Everything that was not read"
            hideCaption
            rows={unread}
            columns={[
              { title: "Where", value: ({ line }) => line, show: place },
              { title: "Why", value: ({ message }) => message },
            ]}
          />
        </Fold>
      )}
    </>
  );
}

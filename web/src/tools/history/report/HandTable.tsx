import { useMemo } from "preact/hooks";
import { signed } from "../../../poker/price/amounts";
import {
  Cards,
  Chip,
  type Column,
  count,
  DataTable,
  decimal,
  percent,
  plural,
  TextField,
} from "../../../ui";
import { knownCards } from "../known";
import type { Row } from "../source/reading";
import { place, usePlace } from "./place";
import { NOT_ADJUSTED } from "./Summary";

const BIG_POT = 50;
// Sorts as a number, and is exported as an empty cell.
const NONE = -Infinity;

interface Filter {
  keeps(row: Row): unknown;
  /** Smallest first. */
  order?(row: Row): number;
  means?: string;
}

const FILTERS: Record<string, Filter> = {
  All: { keeps: () => true },
  "All-ins": { keeps: (row) => row.equity !== undefined || row.not_adjusted },
  "Big pots": {
    keeps: (row) => row.pot >= BIG_POT * row.big_blind,
    order: (row) => -row.pot,
    means: `Pots of ${BIG_POT} big blinds or more, the largest first.`,
  },
  Showdowns: { keeps: (row) => row.showdown },
  "Worst calls": {
    keeps: (row) => (row.call_gain ?? 0) < 0,
    order: (row) => row.call_gain ?? 0,
    means:
      "Calls that ended the betting, by what they lose after rake against the cards that were held. Against a range, one may still be right.",
  },
  "Totals differ": { keeps: (row) => row.disagrees },
};

export interface HandsProps {
  rows: readonly Row[];
  unit: string;
  onOpen(row: Row): void;
}

/** Every hand, to sort, filter and export. A row opens its replay. */
export function HandTable({ rows, unit, onOpen }: HandsProps) {
  const [filter, setFilter] = usePlace("filter");
  const [search, setSearch] = usePlace("search");
  const names = useMemo(
    () =>
      Object.keys(FILTERS).filter(
        (name) => name !== "Totals differ" || rows.some((row) => row.disagrees),
      ),
    [rows],
  );
  const found = useMemo(() => {
    const { keeps, order } = FILTERS[filter] ?? { keeps: () => true };
    const words = search.toLowerCase().replaceAll("#", "").match(/\S+/g);
    const kept = rows.filter((row) => keeps(row) && (!words || matches(row, words)));
    return order ? kept.sort((a, b) => order(a) - order(b)) : kept;
  }, [rows, filter, search]);
  return (
    <>
      <div class="row history-filters">
        <fieldset class="row">
          <legend class="visually-hidden">Show</legend>
          {names.map((name) => (
            <Chip
              key={name}
              pressed={name === filter}
              onClick={() => {
                place.table = {}; // a filter has an order of its own
                setFilter(name);
              }}
            >
              {name}
            </Chip>
          ))}
        </fieldset>
        <TextField
          label="Find a hand"
          hideLabel
          placeholder="Find AhKd, a name or a hand's number"
          value={search}
          onChange={setSearch}
        />
      </div>
      <p class="muted small" role="status">
        {found.length > 0 ? `${plural(found.length, "hand")}.` : "No hand matches."}{" "}
        {FILTERS[filter]?.means}
      </p>
      <div class="history-hands">
        <DataTable
          key={filter}
          caption="Hands"
          hideCaption
          csv="hands"
          rows={found}
          view={place.table}
          columns={columns(unit, onOpen)}
        />
      </div>
    </>
  );
}

function matches({ id, time, board, known, position, file }: Row, words: readonly string[]) {
  // Two cards are found in either order.
  const cards = Object.values(known).map((held) => `${held} ${held.slice(2)}${held.slice(0, 2)}`);
  const text =
    `${id} ${time} ${board} ${position} ${file} ${Object.keys(known)} ${cards}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

function columns(unit: string, onOpen: (row: Row) => void): Column<Row>[] {
  const cardsOf = ({ hero, known }: Row) => knownCards(known, hero ?? Object.keys(known)[0] ?? "");
  const gain = (title: string, key: "net" | "adjusted" | "call_gain"): Column<Row> => ({
    title,
    numeric: true,
    value: (row) => row[key] ?? NONE,
    show: (row) => (row[key] === undefined ? "" : signed(row[key])),
  });
  return [
    {
      title: "Hand",
      value: (row) => row.number,
      show: (row) => (
        <button type="button" aria-label={`Replay hand ${row.number}`} onClick={() => onOpen(row)}>
          {count(row.number)}
        </button>
      ),
    },
    { title: "Position", value: (row) => row.position },
    { title: "Cards", value: cardsOf, show: (row) => <Cards cards={cardsOf(row)} size="small" /> },
    gain(`Result, ${unit}`, "net"),
    {
      title: "All-in equity",
      numeric: true,
      value: (row) => row.equity ?? NONE,
      show: ({ equity, not_adjusted: why }) =>
        equity === undefined ? why && NOT_ADJUSTED[why] : percent(equity),
    },
    { title: "Equity's street", value: (row) => row.street ?? "" },
    gain("Adjusted", "adjusted"),
    gain("Call's gain", "call_gain"),
    { title: "Pot", numeric: true, value: (row) => row.pot, show: (row) => decimal(row.pot) },
    {
      title: "Board",
      value: (row) => row.board,
      show: (row) => <Cards cards={row.board} size="small" />,
    },
    { title: "Player", value: (row) => row.hero ?? "" },
    { title: "Time", value: (row) => row.time },
    { title: "Number", value: (row) => row.id },
  ];
}

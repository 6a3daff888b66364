import type { CheckReply, DeckColour } from "../../../runtime/core";
import { count, decimal, type ShownColumn, Table, Term } from "../../../ui";
import { Mana } from "../casting/Mana";
import { Columns } from "../pieces";

// Dearer cards share the last column.
const LAST_COLUMN = 7;

const COLOUR_COLUMNS: ShownColumn<DeckColour>[] = [
  {
    title: <span class="visually-hidden">Colour</span>,
    show: ({ colour }) => <Mana symbols={[colour]} />,
  },
  {
    title: <Term means="Symbols of this colour in the costs of the deck’s spells.">Pips</Term>,
    show: ({ pips }) => count(pips),
    numeric: true,
  },
  {
    title: <Term means="Lands and other cards that can make this colour.">Sources</Term>,
    show: ({ sources }) => count(sources),
    numeric: true,
  },
];

/** The costs of the cards that are known, and each colour's symbols against its sources. */
export function Curve({ summary, partial }: { summary: CheckReply; partial: boolean }) {
  const { curve, mean_value: mean, colours } = summary;
  if (mean === null) return null;
  const columns = Array.from({ length: LAST_COLUMN + 1 }, (_, value) => {
    const counted = curve.filter((point) => Math.min(point.mana_value, LAST_COLUMN) === value);
    const size = counted.reduce((sum, { copies }) => sum + copies, 0);
    return { label: value < LAST_COLUMN ? `${value}` : `${value}+`, size, text: count(size) };
  });
  return (
    <div class="deck-curve">
      <Columns
        title={`${partial ? "Known cards’" : "Mana"} curve, average ${decimal(mean)}`}
        columns={columns}
      />
      {colours.length > 0 && (
        <Table caption="Colours" hideCaption columns={COLOUR_COLUMNS} rows={colours} />
      )}
    </div>
  );
}

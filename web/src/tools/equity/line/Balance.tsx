import { Notes } from "../../../poker/spot/Notes";
import type { BluffBalance, CardBlocks } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import {
  type Column,
  count,
  DataTable,
  Figures,
  PlayingCard,
  percent,
  plural,
  Term,
} from "../../../ui";
import { useSeatPart } from "../replies";
import type { Study } from "../study";
import type { Step } from "./steps";

const share = (title: string, value: (row: CardBlocks) => number | null): Column<CardBlocks> => ({
  title,
  numeric: true,
  value: (row) => value(row) ?? "",
  show: (row) => (value(row) === null ? "–" : percent(value(row) ?? 0)),
});
const COLUMNS: Column<CardBlocks>[] = [
  {
    title: "Card",
    value: ({ card }) => card,
    show: ({ card }) => <PlayingCard card={card} size="small" />,
  },
  share("Blocks value", (row) => row.value_share),
  share("Blocks bluffs", (row) => row.bluff_share),
  share("Bluffs are then", (row) => row.bluff_share_left),
];

const CATCHER = "A hand that beats every bluff, and loses to every value bet.";

/** A bet's bluffs beside the balanced share, the least defence, and what each card blocks. */
export function Balance({ study, step }: { study: Study; step: Step }) {
  const { whole, names, request } = study;
  const answer = useSeatPart(whole, whole.answer.reply?.balance?.[step.seat], request);
  const name = names[step.seat];
  return (
    <Result answer={answer}>
      {({ balance, blockers, notes }) => (
        <>
          <h3>{name}'s bet</h3>
          {balance ? (
            <Ratio balance={balance} />
          ) : (
            <p class="muted small">
              Once {name} bets, this shows the balanced share of bluffs and the least defence.
            </p>
          )}
          <Notes notes={notes} />
          <DataTable
            caption={`What a card in an opponent's hand blocks of ${name}'s bet`}
            columns={COLUMNS}
            rows={blockers}
            sort={{ column: 1, descending: true }}
            csv="blockers"
          />
        </>
      )}
    </Result>
  );
}

function Ratio({ balance }: { balance: BluffBalance }) {
  const { bluff_share: bluffs, bluffs_per_value: ratio } = balance;
  const items = [
    {
      label: "Bluffs",
      value: bluffs === null ? "–" : percent(bluffs),
      note: ratio !== null && `${count(ratio)} a value hand`,
    },
    {
      label: "Balanced",
      value: percent(balance.balanced_share),
      note: plural(balance.balanced_bluffs, "bluff combo"),
    },
    { label: "Least defence", value: percent(balance.least_defence), note: "of the range" },
  ];
  return (
    <>
      <Figures items={items} />
      <p class="muted small">
        At the balanced share, a <Term means={CATCHER}>bluff-catcher</Term> breaks even: it is the
        call ÷ the pot after that call. Below the least defence any bluff gains: it is the pot
        before the bet ÷ the pot after it.
      </p>
    </>
  );
}

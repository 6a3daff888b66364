import { cardColumn, figureColumn } from "../../../poker/spot/columns";
import type { BluffBalance, CardBlocks, Weighed } from "../../../runtime/core";
import {
  type Column,
  count,
  DataTable,
  Figures,
  Notices,
  percent,
  plural,
  Term,
} from "../../../ui";

const COLUMNS: Column<CardBlocks>[] = [
  cardColumn(({ card }) => card),
  figureColumn("Blocks value", (row) => row.value_share),
  figureColumn("Blocks bluffs", (row) => row.bluff_share),
  figureColumn("Bluffs are then", (row) => row.bluff_share_left),
];

const CATCHER = "A hand that beats every bluff, and loses to every value bet.";

/** A bet's bluffs beside the balanced share, the least defence, and what each card blocks. */
export function Balance({ name, balance, blockers, notes }: Weighed & { name: string }) {
  return (
    <>
      <h3>{name}'s bet</h3>
      {balance ? (
        <Ratio balance={balance} />
      ) : (
        <p class="muted small">
          Once {name} bets, this shows the balanced share of bluffs and the least defence.
        </p>
      )}
      <Notices notes={notes} />
      <DataTable
        caption={`What a card in an opponent's hand blocks of ${name}'s bet`}
        columns={COLUMNS}
        rows={blockers}
        sort={{ column: 1, descending: true }}
        csv="blockers"
      />
    </>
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

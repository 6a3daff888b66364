import { signed } from "../../../poker/price/amounts";
import { figureColumn } from "../../../poker/spot/columns";
import type { Gain, HandGains } from "../../../runtime/core";
import { Button, Cards, type Column, DataTable, Fold, Inputs, percent, plural } from "../../../ui";

type Row = [hand: string, gain: Gain];

const COLUMNS: Column<Row>[] = [
  { title: "Hand", value: ([hand]) => hand, show: ([hand]) => <Cards cards={hand} /> },
  figureColumn(
    "Gain",
    ([, { gain }]) => gain,
    (gain, [, { margin }]) => signed(gain, margin),
  ),
];

/** The hands of a range that gain, to take as a range or to go through. */
export function GainingHands({ hands, onTake }: { hands: HandGains; onTake(text: string): void }) {
  const { gaining, gaining_combos: combos, gaining_share: share } = hands;
  const rows = Object.entries(hands.combos);
  return (
    <>
      {combos > 0 && combos < rows.length && (
        <Inputs>
          <div class="row">
            <Button class="small" onClick={() => onTake(gaining)}>
              Keep the hands that gain
            </Button>
            <span class="muted small">
              {plural(combos, "combo")}, {percent(share)} of the range
              {Boolean(hands.counts.unclear) && ", with the close ones that seem to gain"}
            </span>
          </div>
        </Inputs>
      )}
      <Fold title="Each combo's gain">
        <DataTable
          caption="Each combo's gain over folding"
          hideCaption
          columns={COLUMNS}
          rows={rows}
          sort={{ column: 1, descending: true }}
          csv="gains"
        />
      </Fold>
    </>
  );
}

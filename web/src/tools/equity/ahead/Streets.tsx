import { STREETS } from "../../../poker/hand/hand";
import { estimate } from "../../../poker/spot/words";
import { Result } from "../../../state/Result";
import { capitalised, LineChart, type Point } from "../../../ui";
import type { Study } from "../study";

/** Every player's equity as the board was dealt, each street with its own ranges. */
export function Streets({ study }: { study: Study }) {
  const equities = study.streets;
  if (study.dealt === "preflop") {
    return <p class="muted">Set a board to follow the equity by street.</p>;
  }
  const points = (seat: number) =>
    STREETS.flatMap((street, x): Point[] => {
      const mine = equities.last?.reply[street]?.[seat];
      return mine ? [[x, mine.equity, estimate(mine.equity, mine.stderr)]] : [];
    });
  return (
    <Result answer={equities}>
      {() => (
        <LineChart
          title="Equity street by street"
          xLabel="Street"
          yLabel="Equity"
          formatX={(x) => capitalised(STREETS[x] ?? "")}
          markX={STREETS.indexOf(study.street)}
          series={study.names.map((name, seat) => ({ name, points: points(seat) }))}
        />
      )}
    </Result>
  );
}

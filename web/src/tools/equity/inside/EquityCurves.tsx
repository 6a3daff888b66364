import type { EquityReply } from "../../../poker/spot/reply";
import { playerName } from "../../../poker/spot/spot";
import { LineChart, margin, Notice, type Point, percent, seriesColor } from "../../../ui";
import { Method } from "./rows";

const STEPS = 100;

/** Each range from its best hand to its worst. */
export function EquityCurves({ reply }: { reply: EquityReply }) {
  const simulated = reply.method === "simulation";
  const series = reply.players.flatMap(({ curve }, seat) =>
    curve ? [{ name: playerName(seat), points: sampled(curve), color: seriesColor(seat) }] : [],
  );
  const missing = reply.players.flatMap(({ curve }, seat) => (curve ? [] : [playerName(seat)]));
  return (
    <>
      {series.length > 0 && (
        <>
          <LineChart
            title="Equity distribution"
            xLabel="Share of the range, best first"
            yLabel="Equity"
            series={series}
            formatX={(share) => `${Math.round(share * 100)}%`}
            formatY={(equity) => percent(equity)}
          />
          <p class="muted small">
            Each line runs from a range's best hand to its worst. The line that is higher on the
            left has more of the strongest hands; the one that is higher overall has more equity.{" "}
            <Method reply={reply} />
            {simulated && ` ${typicalMargins(reply)} Noise makes a curve look steeper than it is.`}
          </p>
        </>
      )}
      {missing.length > 0 && (
        <Notice>
          No curve for {missing.join(" or ")}: too many combos to follow one by one. Narrow the
          range to see it.
        </Notice>
      )}
    </>
  );
}

/** The curve read off at even steps, so that all players' lines and table rows line up. */
function sampled(curve: readonly Point[]): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS;
    const [, equity = 0] = curve.find(([reached]) => reached >= share) ?? curve.at(-1) ?? [];
    return [share, equity];
  });
}

function typicalMargins({ players }: EquityReply): string {
  const margins = players.flatMap(({ combo_stderr = {} }, seat) => {
    const errors = Object.values(combo_stderr).sort((a, b) => a - b);
    const median = errors[Math.floor(errors.length / 2)];
    return median === undefined ? [] : [`${margin(median)} for ${playerName(seat)}`];
  });
  return `A typical combo's 95% margin is ${margins.join(", ")}.`;
}

import type { EquityReply } from "../../../runtime/core";
import { count, LineChart, margin, Notice, type Point, percent, seriesColor } from "../../../ui";

/** Each range from its best hand to its worst. */
export function EquityCurves({ reply, names }: { reply: EquityReply; names: readonly string[] }) {
  const simulated = reply.method === "simulation";
  const series = reply.players.flatMap(({ curve }, seat) => {
    const points = curve?.map(([share = 0, equity = 0]): Point => [share, equity]);
    return points ? { name: names[seat] ?? "", points, color: seriesColor(seat) } : [];
  });
  const missing = reply.players.flatMap(({ curve, live }, seat) =>
    curve || !live ? [] : [names[seat] ?? ""],
  );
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
            The line that is higher on the left has more of the strongest hands.{" "}
            <Method reply={reply} />
            {simulated &&
              ` ${typicalMargins(reply, names)} Noise makes a curve look steeper than it is.`}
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

function typicalMargins({ players }: EquityReply, names: readonly string[]): string {
  const margins = players.flatMap(({ combo_stderr = {} }, seat) => {
    const errors = Object.values(combo_stderr).sort((a, b) => a - b);
    const median = errors[Math.floor(errors.length / 2)];
    return median === undefined ? [] : [`${margin(median)} for ${names[seat]}`];
  });
  return `A typical combo's 95% margin is ${margins.join(", ")}.`;
}

export function Method({ reply }: { reply: EquityReply }) {
  return reply.method === "exact" ? (
    <>Exact.</>
  ) : (
    <>Simulated over {count(reply.deals)} deals. Each hand has a part of them, so a wider margin.</>
  );
}

import { useMemo } from "preact/hooks";
import { brief, signed } from "../../../poker/price/amounts";
import type { SessionTotals } from "../../../runtime/core";
import { LineChart, type Point, Segmented } from "../../../ui";
import type { Row } from "../source/reading";
import { usePlace } from "./place";

const MOST_POINTS = 500;

export function Graph({ rows, totals }: { rows: readonly Row[]; totals: SessionTotals }) {
  const [scale, setScale] = usePlace("scale");
  const inBlinds = scale === "blinds" && totals.net_per_100 !== null;
  const series = useMemo(() => {
    const counted = rows.filter((row) => row.net !== undefined && (!inBlinds || row.big_blind));
    const every = Math.ceil(counted.length / MOST_POINTS);
    const line = (name: string, key: "net" | "adjusted") => {
      const points: Point[] = [[0, 0, "0"]];
      let sum = 0;
      counted.forEach((row, index) => {
        sum += (row[key] ?? 0) / (inBlinds ? row.big_blind : 1);
        if ((index + 1) % every && index + 1 < counted.length) return;
        const text = inBlinds ? `${signed(sum)} bb` : signed(sum, 0, totals.currency);
        points.push([index + 1, Number(sum.toFixed(6)), text]);
      });
      return { name, points };
    };
    return [line("Winnings", "net"), line("All-in adjusted", "adjusted")];
  }, [rows, inBlinds, totals]);
  const sums = series.flatMap(({ points }) => points.map(([, sum]) => sum));
  const unit = totals.currency ? `Money (${totals.currency})` : "Chips";
  return (
    <>
      {totals.net_per_100 !== null && (
        <Segmented
          label="Scale"
          hideLabel
          value={scale}
          options={{ money: unit, blinds: "Big blinds" }}
          onChange={setScale}
        />
      )}
      <LineChart
        title="Winnings, hand by hand"
        xLabel="Hands"
        yLabel={inBlinds ? "Big blinds" : unit}
        series={series}
        formatY={brief}
        yMin={Math.min(...sums)}
        yMax={Math.max(...sums) || Number(Math.min(...sums) === 0)}
        markY={0}
      />
    </>
  );
}

import { percent, shortened } from "../format";
import { Chart } from "./Chart";

const ROW = 26;
// About the width of a letter at the chart's size.
const LETTER = 7.4;

interface Bar {
  label: string;
  value: number;

  /** If any bar is marked, the others fade. */
  marked?: boolean | undefined;
}

interface Props {
  title: string;
  labelTitle: string;
  valueTitle: string;
  bars: readonly Bar[];
}

export function BarChart({ title, labelTitle, valueTitle, bars }: Props) {
  const text = (bar: Bar) => percent(bar.value);
  const columns = [
    { title: labelTitle, value: (bar: Bar) => bar.label },
    { title: valueTitle, value: (bar: Bar) => bar.value, show: text, numeric: true },
  ];
  const max = Math.max(0, ...bars.map((bar) => bar.value)) || 1;
  const anyMarked = bars.some((bar) => bar.marked);
  const widest = (texts: string[]) => Math.max(0, ...texts.map((one) => one.length)) * LETTER + 10;
  return (
    <Chart title={title} table={{ columns, rows: bars }}>
      {(width) => {
        const left = Math.min(widest(bars.map((bar) => bar.label)), width * 0.45);
        const span = Math.max(10, width - left - widest(bars.map(text)));
        return (
          <svg width={width} height={bars.length * ROW} role="img" aria-label={title}>
            {bars.map((bar, place) => (
              <g key={place} transform={`translate(0 ${place * ROW})`}>
                <text y={17}>{shortened(bar.label, Math.round(left / LETTER) - 1)}</text>
                <rect class="chart-track" x={left} y={6} width={span} height={14} rx={3} />
                <rect
                  x={left}
                  y={6}
                  width={bar.value > 0 ? Math.max(1.5, (bar.value / max) * span) : 0}
                  height={14}
                  rx={3}
                  opacity={anyMarked && !bar.marked ? 0.35 : 1}
                  style={{ fill: "var(--series-0)" }}
                />
                <text x={width} y={17} text-anchor="end">
                  {text(bar)}
                </text>
              </g>
            ))}
          </svg>
        );
      }}
    </Chart>
  );
}

import "./charts.css";

type Rgb = readonly [number, number, number];

// Orange to blue, which stay apart in every common kind of colour blindness. Every step is light
// enough for the same dark text, and the middle is dark enough to tell from an empty cell.
const LOW: Rgb = [232, 122, 36];
const MIDDLE: Rgb = [230, 229, 225];
const HIGH: Rgb = [66, 146, 216];

/** The style of a cell that shows a share from 0 to 1. */
export function heat(share: number): { background: string; color: string } {
  const end = share < 0.5 ? LOW : HIGH;
  const far = Math.min(1, Math.abs(share - 0.5) * 2);
  const mixed = MIDDLE.map((middle, at) => Math.round(middle + ((end[at] ?? 0) - middle) * far));
  return { background: `rgb(${mixed.join(" ")})`, color: "#0b1116" };
}

export function HeatLegend({ low = "0%", high = "100%" }: { low?: string; high?: string }) {
  const steps = [0, 0.5, 1].map((share) => heat(share).background);
  return (
    <p class="fine-print heat-legend">
      {low}
      <span style={{ background: `linear-gradient(to right, ${steps.join(", ")})` }} />
      {high}
    </p>
  );
}

export function seriesColor(index: number): string {
  return `var(--series-${index % 10})`;
}

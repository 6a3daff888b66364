import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DataTable } from "../DataTable";
import { count, fileName, percent } from "../format";
import { Fold } from "../layout";
import { SavePicture } from "../SavePicture";
import { Axes, type Axis, axis, HEIGHT, PLOT } from "./axes";
import { seriesColor } from "./colors";
import "./charts.css";

const DASHES = ["none", "7 4", "2 4", "10 3 2 3"];
const MOST_DOTS = 30;

/** An x, a y, and the y in words where `formatY` would not do. */
export type Point = readonly [x: number, y: number, text?: string];

interface Series {
  name: string;
  points: readonly Point[];
  color?: string | undefined;
}

interface Props {
  title: string;
  xLabel: string;
  yLabel?: string;
  series: readonly Series[];
  formatX?: (x: number) => string;
  formatY?: (y: number) => string;
  yMin?: number;
  yMax?: number;
  markX?: number | undefined;
  markY?: number | undefined;
}

/** Lines, and the table behind them. It is drawn in pixels, so text keeps its size. */
export function LineChart(props: Props) {
  const { title, xLabel, yLabel = "Chance", series, formatX = count, formatY = percent } = props;
  const [frame, width] = useWidth();
  const [pointed, setPointed] = useState<number>();
  const xs = [...new Set(series.flatMap(({ points }) => points.map(([x]) => x)))];
  xs.sort((a, b) => a - b);
  const text = (point: Point | undefined) => (point ? (point[2] ?? formatY(point[1])) : "");
  const columns = [
    { title: xLabel, value: (x: number) => x, show: formatX },
    ...series.map(({ name, points }) => {
      const byX = new Map(points.map((point) => [point[0], point]));
      const value = (x: number) => byX.get(x)?.[1] ?? "";
      return { title: name, value, show: (x: number) => text(byX.get(x)), numeric: true };
    }),
  ];
  const readAt = pointed ?? props.markX;
  const domain = [xs[0] ?? 0, xs.at(-1) ?? 1] as const;
  const steps = Math.max(2, Math.min(12, Math.floor(width / 60)));
  const x = axis(domain, [PLOT.left, width - PLOT.right], steps, xs.every(Number.isInteger));
  const y = axis([props.yMin ?? 0, props.yMax ?? 1], [PLOT.bottom, PLOT.top], 4);

  function onPointerMove({ clientX, currentTarget }: PointerEvent) {
    const pixel = clientX - (currentTarget as Element).getBoundingClientRect().left;
    setPointed(nearest(xs, (one) => x.at(one) - pixel));
  }

  return (
    <figure class="stack tighter chart" ref={frame}>
      <figcaption>
        {title}
        <SavePicture name={title} of={frame} />
      </figcaption>
      <p class="chart-legend">
        <span class="muted">{readAt === undefined ? yLabel : `${xLabel}: ${formatX(readAt)}`}</span>
        {series.map((one, index) => (
          <span key={index}>
            <svg width={22} height={10} aria-hidden="true">
              <path {...stroke(one, index)} d="M1 5H21" />
            </svg>{" "}
            {one.name} <strong>{readAt !== undefined && text(pointAt(one, readAt))}</strong>
          </span>
        ))}
      </p>
      <svg
        width={width}
        height={HEIGHT}
        role="img"
        aria-label={`${title}: ${yLabel} by ${xLabel}`}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setPointed(undefined)}
      >
        <Axes {...{ x, y, width, xLabel, formatX, formatY }} />
        {readAt !== undefined && (
          <path class="chart-mark" d={`M${x.at(readAt)} ${PLOT.top}V${PLOT.bottom}`} />
        )}
        {props.markY !== undefined && (
          <path class="chart-mark" d={`M${PLOT.left} ${y.at(props.markY)}H${width - PLOT.right}`} />
        )}
        {series.map((one, index) => (
          <Line key={index} series={one} index={index} x={x} y={y} />
        ))}
      </svg>
      <Fold title="Show as a table">
        <DataTable caption={title} hideCaption csv={fileName(title)} columns={columns} rows={xs} />
      </Fold>
    </figure>
  );
}

function useWidth() {
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const measure = () => setWidth(frame.current?.clientWidth || 300);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [frame, width] as const;
}

function stroke(series: Series, index: number) {
  const color = series.color ?? seriesColor(index);
  return { class: "chart-line", style: { color, strokeDasharray: DASHES[index % DASHES.length] } };
}

function Line({ series, index, x, y }: { series: Series; index: number; x: Axis; y: Axis }) {
  const pixels = series.points.map((point) => [x.at(point[0]), y.at(point[1])] as const);
  return (
    <g {...stroke(series, index)}>
      <polyline points={pixels.join(" ")} />
      {pixels.length <= MOST_DOTS &&
        pixels.map(([cx, cy]) => <circle key={cx} cx={cx} cy={cy} r={3} />)}
    </g>
  );
}

function pointAt({ points }: Series, x: number): Point | undefined {
  const within = x >= (points[0]?.[0] ?? 0) && x <= (points.at(-1)?.[0] ?? 0);
  return within ? nearest(points, (point) => point[0] - x) : undefined;
}

function nearest<T>(items: readonly T[], distance: (item: T) => number): T | undefined {
  const closer = (a: T, b: T) => (Math.abs(distance(b)) < Math.abs(distance(a)) ? b : a);
  return items.length ? items.reduce(closer) : undefined;
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Column, DataTable } from "../DataTable";
import { fileName } from "../format";
import { Fold } from "../layout";
import { SavePicture } from "../SavePicture";
import "./charts.css";

interface Props<Row> {
  title: string;
  table: { columns: readonly Column<Row>[]; rows: readonly Row[] };
  children(width: number): ComponentChildren;
}

/** A chart's frame and the table behind it. Charts are drawn in pixels, so text keeps its size. */
export function Chart<Row>({ title, table, children }: Props<Row>) {
  const frame = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const measure = () => setWidth(frame.current?.clientWidth || 300);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (frame.current) observer.observe(frame.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <figure class="chart" ref={frame}>
      <figcaption>
        {title}
        <SavePicture name={title} of={frame} />
      </figcaption>
      {children(width)}
      <Fold title="Show as a table">
        <DataTable caption={title} hideCaption csv={fileName(title)} {...table} />
      </Fold>
    </figure>
  );
}

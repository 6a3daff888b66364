import type { ComponentChildren } from "preact";
import "./table.css";

export interface ShownColumn<Row> {
  title: ComponentChildren;
  show(row: Row): ComponentChildren;
  numeric?: boolean | undefined;
  order?: "ascending" | "descending" | undefined;
}

export interface TableProps<Row> {
  caption: string;
  hideCaption?: boolean | undefined;
  columns: readonly ShownColumn<Row>[];
  rows: readonly Row[];
  /** Shown under the table. */
  children?: ComponentChildren;
}

/** A table whose first column names the rows. A `DataTable` also sorts and exports. */
export function Table<Row>({ caption, hideCaption, columns, rows, children }: TableProps<Row>) {
  const kind = (numeric?: boolean) => (numeric ? "numeric" : undefined);
  return (
    <div class="table">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard */}
      <div class="table-scroll" tabIndex={0}>
        <table>
          <caption class={hideCaption ? "visually-hidden" : undefined}>{caption}</caption>
          <thead>
            <tr>
              {columns.map(({ title, numeric, order }, at) => (
                <th key={at} scope="col" class={kind(numeric)} aria-sort={order}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, place) => (
              <tr key={place}>
                {columns.map(({ show, numeric }, at) => {
                  const Cell = at ? "td" : "th";
                  return (
                    <Cell key={at} scope={at ? undefined : "row"} class={kind(numeric)}>
                      {show(row)}
                    </Cell>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {children}
    </div>
  );
}

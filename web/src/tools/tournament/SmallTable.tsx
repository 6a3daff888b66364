import type { ComponentChildren } from "preact";
import type { Column } from "../../ui";

interface Props<Row> {
  caption: ComponentChildren;
  columns: readonly Omit<Column<Row>, "value">[];
  rows: readonly Row[];
}

/** A table too short to need sorting. Its first column names the rows. */
export function SmallTable<Row>({ caption, columns, rows }: Props<Row>) {
  const kind = (numeric?: boolean) => (numeric ? "numeric" : undefined);
  return (
    <div class="table tournament-table">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard */}
      <div class="table-scroll" tabIndex={0}>
        <table>
          <caption>{caption}</caption>
          <thead>
            <tr>
              {columns.map(({ title, numeric }, at) => (
                <th key={at} scope="col" class={kind(numeric)}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, place) => (
              <tr key={place}>
                {columns.map(({ show, numeric }, at) =>
                  at ? (
                    <td key={at} class={kind(numeric)}>
                      {show?.(row)}
                    </td>
                  ) : (
                    <th key={at} scope="row">
                      {show?.(row)}
                    </th>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

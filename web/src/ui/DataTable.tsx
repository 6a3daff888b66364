import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { type Cell, csv } from "./csv";
import { download } from "./files";
import { count, inOrder } from "./format";
import { type ShownColumn, Table, type TableProps } from "./Table";

const FIRST_ROWS = 25;
const MORE_ROWS = 200;

export interface Column<Row> {
  title: string;
  /** What is sorted and exported. */
  value(row: Row): Cell;
  show?: ((row: Row) => ComponentChildren) | undefined;
  numeric?: boolean | undefined;
}

interface Sort {
  column: number;
  descending?: boolean;
}

/** The order and the number of rows that the reader chose. */
export interface TableView {
  sort?: Sort | undefined;
  limit?: number;
}

interface Props<Row> extends Omit<TableProps<Row>, "columns" | "children"> {
  columns: readonly Column<Row>[];
  /** The name of the exported file. */
  csv?: string | undefined;
  /** The file's columns, where it has more than the table has room for. */
  exported?: readonly Column<Row>[];
  sort?: Sort;
  /** Kept up to date, for a table that must come back as it was left. */
  view?: TableView;
}

/** A table that sorts and exports. */
export function DataTable<Row>(props: Props<Row>) {
  const { caption, columns, csv: file } = props;
  const [sort, setSort] = useState(props.view?.sort ?? props.sort);
  const [limit, setLimit] = useState(props.view?.limit ?? FIRST_ROWS);
  if (props.view) Object.assign(props.view, { sort, limit });
  const rows = sorted(props.rows, sort && columns[sort.column], sort?.descending);
  const hidden = rows.length - limit;

  function sortable(of: Column<Row>, column: number): ShownColumn<Row> {
    const { title, value, show = value, numeric = false } = of;
    const sorting = sort?.column === column;
    const descending = sorting ? !sort.descending : numeric;
    return {
      title: (
        <button type="button" onClick={() => setSort({ column, descending })}>
          {title}
        </button>
      ),
      show(row) {
        const cell = show(row);
        return typeof cell === "number" ? count(cell) : cell;
      },
      numeric,
      order: sorting ? (sort.descending ? "descending" : "ascending") : undefined,
    };
  }

  return (
    <Table {...props} columns={columns.map(sortable)} rows={rows.slice(0, limit)}>
      <div class="row">
        {hidden > 0 && (
          <Button class="small" onClick={() => setLimit(limit + MORE_ROWS)}>
            Show {count(Math.min(hidden, MORE_ROWS))} more of {count(rows.length)}
          </Button>
        )}
        {file && (
          <Button
            class="quiet small"
            icon="download"
            onClick={() => save(file, props.exported ?? columns, rows)}
          >
            Export CSV<span class="visually-hidden">: {caption}</span>
          </Button>
        )}
      </div>
    </Table>
  );
}

function sorted<Row>(rows: readonly Row[], column: Column<Row> | undefined, descending = false) {
  if (!column) return rows;
  const compare = (a: Cell, b: Cell) =>
    typeof a === "number" && typeof b === "number" ? a - b : inOrder(`${a}`, `${b}`);
  return [...rows].sort(
    (a, b) => (descending ? -1 : 1) * compare(column.value(a), column.value(b)),
  );
}

function save<Row>(name: string, columns: readonly Column<Row>[], rows: readonly Row[]): void {
  const cells = rows.map((row) => columns.map((column) => column.value(row)));
  const text = csv([columns.map((column) => column.title), ...cells]);
  download(`${name.replace(/\.csv$/, "")}.csv`, text, "text/csv");
}

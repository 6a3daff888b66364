/** The columns that tables of equities share. */

import type { ComponentChildren } from "preact";
import { type Column, PlayingCard, percent, type ShownColumn } from "../../ui";

/** Figures, which are chances unless `format` says otherwise. One that is absent is a dash. */
export function figureColumn<Row>(
  title: string,
  figure: (row: Row) => number | null | undefined,
  format: (figure: number, row: Row) => ComponentChildren = (chance) => percent(chance),
): Column<Row> & ShownColumn<Row> {
  function show(row: Row) {
    const own = figure(row);
    return typeof own === "number" ? format(own, row) : "–";
  }
  return { title, numeric: true, value: (row) => figure(row) ?? "", show };
}

export function cardColumn<Row>(value: (row: Row) => string): Column<Row> {
  return { title: "Card", value, show: (row) => <PlayingCard card={value(row)} size="small" /> };
}

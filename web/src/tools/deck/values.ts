/** Counted and simulated values in words. */

import type { Value } from "../../runtime/core";
import { type Column, exactPercent, margin, percent } from "../../ui";

export function chance({ float, fraction }: Value): string {
  return fraction ? exactPercent({ float, fraction }) : percent(float, true);
}

/** The value's text, with its 95% margin if it was simulated. */
export function withMargin(value: Value, text = chance(value)): string {
  return value.stderr === undefined ? text : `${text} ${margin(value.stderr)}`;
}

/** A point of a chart. */
export function point(x: number, value: Value) {
  return [x, value.float, withMargin(value)] as const;
}

/** A table's column of values. A row without one shows a dash. */
export function valueColumn<Row>(
  title: string,
  of: (row: Row) => Value | null | undefined,
  format = chance,
): Column<Row> {
  const show = (value: Value | null | undefined) => (value ? format(value) : "–");
  return {
    title,
    value: (row) => of(row)?.float ?? "",
    show: (row) => show(of(row)),
    numeric: true,
  };
}

/** A difference between two chances, in percentage points. */
export function points(value: Value): string {
  const size = Math.abs(value.float * 100).toFixed(2);
  const sign = value.float < 0 ? "−" : "+";
  if (value.float === 0) return withMargin(value, size);
  return withMargin(value, size === "0.00" ? `${sign}<0.01` : `${sign}${size}`);
}

/** A chance to the nearest percent, where space is short. Only certainty is 0% or 100%. */
export function rounded({ float, fraction }: Value): string {
  const whole = Math.round(float * 100);
  if (whole === 0 && fraction !== "0/1") return "<1%";
  return whole === 100 && fraction !== "1/1" ? ">99%" : `${whole}%`;
}

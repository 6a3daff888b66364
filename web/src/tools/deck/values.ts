/** Counted and simulated values in words. */

import type { Value } from "../../runtime/core";
import { exactPercent, margin, percent } from "../../ui";

export function chance({ float, fraction }: Value): string {
  return fraction ? exactPercent({ float, fraction }) : percent(float, true);
}

/** The value's text, with its 95% margin if it was simulated. */
export function withMargin(value: Value, text = chance(value)): string {
  return value.stderr === undefined ? text : `${text} ${margin(value.stderr)}`;
}

/** A difference between two chances, in percentage points. */
export function points(value: Value): string {
  const size = Math.abs(value.float * 100).toFixed(2);
  const sign = value.float < 0 ? "−" : "+";
  if (value.float === 0) return withMargin(value, size);
  return withMargin(value, size === "0.00" ? `${sign}<0.01` : `${sign}${size}`);
}

/** What Python says about a deck, and its values in words. */

import { type Exact, exactPercent, margin, percent } from "../../ui";

/** Exact if it has a fraction, simulated if it has a standard error. */
export interface Value {
  float: number;
  fraction?: string;
  stderr?: number;
}

export interface Seat {
  hand: number;
  draws: number[];
  chances: Value[];
  likely_turn: number | null;
}

export interface DeckReply {
  method: "exact" | "simulation";
  probability: Value;
  expected_hand_size: Value;
  hand_sizes: { size: number; probability: Value }[];
  assumptions: string;
  notes: string[];
  without_mulligan?: Value;
  gain?: Value;
  by_turn: { first: Seat; second: Seat };
  prized?: Record<string, Exact[]>;
  trials?: number;
}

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

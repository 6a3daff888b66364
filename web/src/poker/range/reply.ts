import type { Weights } from "./cells";

/** The reply to a `range` request. */
export interface RangeReply {
  combos: number;
  weight: number;
  total: number;
  share: number;
  text: string;
  notes: string[];
  percent?: [number, number];
  weights?: Weights;
  samples?: string[];
  ordering?: string | null;
}

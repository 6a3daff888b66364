/** Rewrites the links of earlier releases as today's, so that each tool reads only one form. */

import { upgradedHand } from "./upgrades/hand";
import { upgradedLine } from "./upgrades/line";

export type Pairs = readonly (readonly [key: string, value: string])[];

/** A link of today's form stays as it is. */
export function upgraded(tool: string, pairs: Pairs): Pairs {
  return tool === "equity" ? upgradedLine(upgradedHand(pairs)) : pairs;
}

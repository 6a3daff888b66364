/** Rewrites the links of earlier releases as today's, so that each tool reads only one form. */

import { upgradedHand } from "./upgrades/hand";
import { upgradedLine } from "./upgrades/line";

export type Pairs = readonly (readonly [key: string, value: string])[];

/** By tool. Each leaves a link of today's form as it is. */
const UPGRADES: Record<string, (pairs: Pairs) => Pairs> = {
  equity: (pairs) => upgradedLine(upgradedHand(pairs)),
};

export function upgraded(tool: string, pairs: Pairs): Pairs {
  return UPGRADES[tool]?.(pairs) ?? pairs;
}

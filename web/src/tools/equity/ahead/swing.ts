/** The colours of the next-card map, which show the change from the equity as it stands. */

import type { PlayerEquity } from "../../../runtime/core";
import { heat } from "../../../ui";

// Full colour takes a change of five points, and more than chance would give a simulation.
const SMALLEST_SWING = 0.05;
const ERRORS_IN_A_SWING = 8;

export interface Swing {
  now: number;
  /** The change, up or down, that takes the fullest colour. */
  reach: number;
}

export function swingOf(player: PlayerEquity, now: number): Swing {
  const changes = Object.values(player.next_card ?? {}).map((equity) => Math.abs(equity - now));
  const noise = Object.values(player.next_card_stderr ?? {}).map((one) => one * ERRORS_IN_A_SWING);
  return { now, reach: Math.max(SMALLEST_SWING, ...changes, ...noise) };
}

export function swingColor({ now, reach }: Swing, equity: number) {
  return heat(0.5 + (equity - now) / (2 * reach));
}

import { margin, percent } from "../../ui";
import type { SpotViewProps } from "./spot";

export interface ViewProps extends SpotViewProps {
  /** The player from whose side the spot is seen. */
  player: number;
}

/** A chance, with its margin if it has a standard error. */
export function estimate(chance: number, stderr: number | undefined): string {
  return stderr === undefined ? percent(chance) : `${percent(chance, true)} ${margin(stderr)}`;
}

/** A player's equity, with its margin if the reply is a simulation. */
export function equityText(method: string, player: { equity: number; stderr: number }): string {
  return estimate(player.equity, method === "simulation" ? player.stderr : undefined);
}

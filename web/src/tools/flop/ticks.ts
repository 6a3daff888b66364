/** Ticked classes, in the shape that a `flop` request takes. */

import { labelOf, rowsOf, TEXTURES } from "../../poker/classes/rows";
import { FLOP_OVERVIEWS } from "../../runtime/core";
import type { GameName } from "../../ui";

export type Ticks = {
  any_of: readonly string[];
  all_of: readonly string[];
  none_of: readonly string[];
};

export const NO_TICKS: Ticks = { any_of: [], all_of: [], none_of: [] };

export function wanted(ticks: Ticks): string[] {
  return [...ticks.any_of, ...ticks.all_of];
}

export function hasTicks(ticks: Ticks): boolean {
  return wanted(ticks).length + ticks.none_of.length > 0;
}

/** Whether a hand must be in all of the wanted classes, rather than any. */
export function joining(ticks: Ticks): "any_of" | "all_of" {
  return ticks.all_of.length > 0 && ticks.any_of.length === 0 ? "all_of" : "any_of";
}

export function unticked(ticks: Ticks, name: string): Ticks {
  const others = (names: readonly string[]) => names.filter((other) => other !== name);
  return {
    any_of: others(ticks.any_of),
    all_of: others(ticks.all_of),
    none_of: others(ticks.none_of),
  };
}

export function ticked(ticks: Ticks, name: string, list: keyof Ticks = joining(ticks)): Ticks {
  const rest = unticked(ticks, name);
  return { ...rest, [list]: [...rest[list], name] };
}

/** The ticks that are no class in a game. */
export function missingFrom(game: GameName, ticks: Ticks): string[] {
  const known = [...rowsOf(game), ...TEXTURES].map(({ name }) => name);
  return [...wanted(ticks), ...ticks.none_of].filter(
    (name) => !known.includes(name.replace(/\+$/, "")),
  );
}

/** The name of the usual question that these ticks ask, if they ask one. */
export function usualQuestion(ticks: Ticks, game: GameName): string | undefined {
  const key = ({ any_of, all_of, none_of }: Ticks) =>
    [any_of, all_of, none_of].map((names) => names.toSorted()).join("/");
  return FLOP_OVERVIEWS[game].questions.find((usual) => key(usual.ticks) === key(ticks))?.label;
}

/** "straight or open-ender, leaving out flush" */
export function ticksInWords({ any_of, all_of, none_of }: Ticks, game: GameName): string {
  function words(names: readonly string[], joint: "or" | "and"): string {
    const labels = names.map((name) => labelOf(name, game).toLowerCase());
    // Without a comma, "top pair or better or gutshot" does not show where a class ends.
    const comma = names.some((name) => name.endsWith("+")) ? "," : "";
    const [first, last] = [labels.slice(0, -1).join(", "), labels.at(-1) ?? ""];
    return first ? `${first}${comma} ${joint} ${last}` : last;
  }
  const kept = [words(any_of, "or"), words(all_of, "and")].filter(Boolean).join(", with ");
  const leftOut = words(none_of, "and");
  if (!kept) return `anything but ${leftOut}`;
  return leftOut ? `${kept}, leaving out ${leftOut}` : kept;
}

/** The edits that ticking a class, moving a slider and painting the grid make to a step. */

import { type Cell, cellsOf } from "../../../poker/range/cells";
import type { GameName } from "../../../ui";
import { cutOf, GROUPS, type GroupName, isPainted, type Mark } from "./steps";

type Marks = readonly Mark[];

/** A rule moves to the mark's group, or goes if it is there already. Parts of it can stay. */
export function toggled(marks: Marks, mark: Mark): Marks {
  const same = marks.filter(({ rule }) => rule === mark.rule);
  const own = same.find(({ group }) => group === mark.group);
  if (own?.weight === mark.weight) return marks.filter((one) => one !== own);
  const fits = (one: Mark) => one.group !== mark.group && one.weight + mark.weight <= 100;
  return [...marks.filter((one) => !same.includes(one) || fits(one)), mark];
}

/** A group has one cut of each kind. */
export function withCut(marks: Marks, group: GroupName, kind: string, cut?: Mark): Marks {
  const others = marks.filter((mark) => mark.group !== group || cutOf(mark.rule)?.kind !== kind);
  return cut ? [...others, cut] : others;
}

/** The weight in percent that paint gives a combo in a group, if any does. */
export function paintOf(marks: Marks, group: GroupName) {
  const own = marks.filter((mark) => mark.group === group && isPainted(mark));
  const weights = new Map(own.map(({ rule, weight }) => [rule.slice(1), weight]));
  if (weights.size === 0) return () => undefined;
  return (cell: Cell, combo: string) => weights.get(combo) ?? weights.get(cell.name);
}

export function hasRules(marks: Marks, name: GroupName): boolean {
  return marks.some((mark) => mark.group === name && !isPainted(mark));
}

/** Paints combos into a group, and out of the others as far as it needs the room. Paint beats rules. */
export function painted(
  marks: Marks,
  game: GameName,
  combos: readonly string[],
  { group: into, weight }: Omit<Mark, "rule">,
): Marks {
  const touched = new Set(combos);
  return GROUPS.flatMap((group) => {
    const own = marks.filter((mark) => mark.group === group);
    if (group !== into && !own.some(isPainted)) return own;
    const old = paintOf(marks, group);
    const ruled = hasRules(marks, group);

    function weightOf(cell: Cell, combo: string): number | undefined {
      const was = old(cell, combo);
      if (!touched.has(combo)) return was;
      if (group === into) return weight;
      return was && (Math.min(was, 100 - weight) || undefined);
    }

    const hands = cellsOf(game).flatMap((cell) => {
      const weights = cell.combos.map((combo) => weightOf(cell, combo));
      const terms = new Set(weights).size === 1 ? [cell.name] : cell.combos;
      return terms.flatMap((term, at): Mark[] => {
        const weight = weights[at];
        return weight || (ruled && weight === 0) ? [{ group, rule: `@${term}`, weight }] : [];
      });
    });
    return [...own.filter((mark) => !isPainted(mark)), ...hands];
  });
}

/** The edits that ticking a class, moving a slider and painting the grid make to a step. */

import { cellsOf } from "../../../poker/range/cells";
import type { GameName } from "../../../ui";
import { cutOf, type GroupName, isPainted, type Mark, type Marks } from "./marks";

/** A rule moves to the mark's group, or goes if it is there already. Parts of it can stay. */
export function toggled<G extends string>(marks: Marks<G>, mark: Mark<G>): Marks<G> {
  const same = marks.filter(({ rule }) => rule === mark.rule);
  const own = same.find(({ group }) => group === mark.group);
  if (own?.weight === mark.weight) return marks.filter((one) => one !== own);
  const fits = (one: Mark<G>) => one.group !== mark.group && one.weight + mark.weight <= 100;
  return [...marks.filter((one) => !same.includes(one) || fits(one)), mark];
}

/** A group has one cut of each kind. */
export function withCut(marks: Marks, group: GroupName, kind: string, cut?: Mark): Marks {
  const others = marks.filter((mark) => mark.group !== group || cutOf(mark.rule)?.kind !== kind);
  return cut ? [...others, cut] : others;
}

/** Paints combos into a group, as whole cells where it can. At no weight, it takes them out. */
export function painted<G extends string>(
  marks: Marks<G>,
  game: GameName,
  combos: readonly string[],
  { group, weight }: Omit<Mark<G>, "rule">,
): Marks<G> {
  const touched = new Set(combos);
  const rules = cellsOf(game).flatMap(({ name, combos }) => {
    const own = combos.filter((combo) => touched.has(combo));
    return (own.length === combos.length ? [name] : own).map((term) => `@${term}`);
  });
  const covered = new Set([...rules, ...combos.map((combo) => `@${combo}`)]);
  const fits = (one: Mark<G>) => one.group !== group && one.weight + weight <= 100;
  const others = marks.filter((one) => !covered.has(one.rule) || fits(one));
  // An erased cell needs a mark only if a rule would bring it back.
  const ruled = others.some((one) => one.group === group && !isPainted(one));
  const needed = (rule: string) => weight > 0 || ruled || touched.has(rule.slice(1));
  return [...others, ...rules.filter(needed).map((rule) => ({ group, rule, weight }))];
}

/** Steps and groups as players say them. */

import { labelOf } from "../../../poker/classes/rows";
import { type GameName, plural } from "../../../ui";
import { cutOf, type GroupName, isPainted, type Mark, type PlayedStep, type Step } from "./steps";

export const GROUPS: readonly GroupName[] = ["value", "bluff", "keep", "check", "fold"];

export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The colour of a group. Hands that are simply kept have their player's. */
export function groupColor(group: GroupName): string {
  return group === "keep" ? "var(--paint)" : `var(--group-${group})`;
}

/** "top pair+", "50% of gutshot", "best 30%" */
export function markInWords({ rule, weight }: Mark, game: GameName): string {
  const cut = cutOf(rule);
  const words = cut
    ? { best: `best ${cut.percent}%`, equity: `equity ${cut.percent}%+` }[cut.kind]
    : labelOf(rule, game).toLowerCase().replace(" or better", "+");
  return `${weight === 100 ? "" : `${weight}% of `}${words}`;
}

/** "3 hands painted in, 1 out" */
export function paintInWords(marks: readonly Mark[]): string {
  const out = marks.filter(({ weight }) => weight === 0).length;
  const into = marks.length - out;
  if (into === 0) return `${plural(out, "hand")} painted out`;
  return `${plural(into, "painted hand")}${out ? `, ${out} out` : ""}`;
}

function groupInWords(step: Step, name: GroupName, game: GameName): string {
  const marks = step.marks.filter(({ group }) => group === name);
  const hands = marks.filter(isPainted);
  const rules = marks.filter((mark) => !isPainted(mark)).map((mark) => markInWords(mark, game));
  return [...rules, ...(hands.length ? [paintInWords(hands)] : [])].join(", ") || "the rest";
}

/** What a player goes on with. */
export function stepInWords(step: PlayedStep, game: GameName): string {
  const said = (goesOn: boolean) =>
    (step.groups ?? [])
      .filter((group) => group.goes_on === goesOn)
      .map(({ name }) => groupInWords(step, name, game))
      .join(", ");
  if (step.checks) return `checks ${said(true)}`;
  if (said(true) === "the rest") return `all but ${said(false)}`;
  const folds = step.marks.some(({ group }) => group === "fold");
  return folds ? `${said(true)}, but not ${groupInWords(step, "fold", game)}` : said(true);
}

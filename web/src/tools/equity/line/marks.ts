/** Marks as text: `value/top_pair+/bluff/flush_draw,gutshot:50,@A5s`. A later mark wins. */

import type { MarkedGroup, Mark as Sent } from "../../../runtime/core";

export type GroupName = MarkedGroup["name"];
/** In a lock, a group is an action. */
export type Mark<Group extends string = GroupName> = Sent & { group: Group };
export type Marks<Group extends string = GroupName> = readonly Mark<Group>[];

/** What the brush calls each group. */
export const GROUPS: Record<GroupName, string> = {
  keep: "Hands that go on",
  value: "Value bets",
  bluff: "Bluffs",
  check: "Checks",
  call: "Calls",
  fold: "Folds",
};

const MARK = /^(@?\w+\+?)(?::(\d+(?:\.\d+)?))?$/;

/** Nothing, if the text is damaged. */
export function readMarks<Group extends string = GroupName>(
  text = "",
  isGroup = (name: string) => Object.hasOwn(GROUPS, name),
): Marks<Group> | undefined {
  const parts = text ? text.split("/") : [];
  const marks: Mark<Group>[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const group = parts[at] as Group;
    for (const term of (parts[at + 1] ?? "").split(",")) {
      const [, rule, weight = "100"] = MARK.exec(term) ?? [];
      if (!isGroup(group) || !rule || Number(weight) > 100) return undefined;
      marks.push({ group, rule, weight: Number(weight) });
    }
  }
  return marks;
}

/** Marks that only take hands out of their groups say nothing. */
export function writeMarks(marks: Marks<string>): string {
  if (!marks.some(({ weight }) => weight > 0)) return "";
  const terms = marks.map(({ group, rule, weight }, at) => {
    const head = group === marks[at - 1]?.group ? "," : `${at ? "/" : ""}${group}/`;
    return `${head}${rule}${weight === 100 ? "" : `:${weight}`}`;
  });
  return terms.join("");
}

export function isPainted({ rule }: Mark<string>): boolean {
  return rule.startsWith("@");
}

/** The kind and the percent of a rule that goes by equity. */
export function cutOf(rule: string): { kind: string; percent: number } | undefined {
  const [, kind, percent] = /^(best|equity)(\d+)$/.exec(rule) ?? [];
  return kind ? { kind, percent: Number(percent) } : undefined;
}

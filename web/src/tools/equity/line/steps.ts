/** A line of play: for each street, the hands that each player goes on with. */

import type { AsTyped, LineStep } from "../../../runtime/core";

export const STREETS = ["preflop", "flop", "turn", "river"] as const;
export type Street = (typeof STREETS)[number];
export const BOARD_SIZE = { preflop: 0, flop: 3, turn: 4, river: 5 } as const;

/** A hand that fits several groups is in the first of them. */
export const GROUPS = ["fold", "value", "bluff", "check", "keep"] as const;
export type GroupName = (typeof GROUPS)[number];

/**
 * Puts hands in a group. The rule is a class (`top_pair`), a class or better (`top_pair+`), the
 * best share of the range (`best30`), a least equity (`equity50`), or a painted hand (`@AKs`).
 */
export interface Mark {
  group: GroupName;
  rule: string;
  /** In percent. Only a painted hand can weigh 0, which takes it out of the group. */
  weight: number;
}

export interface Place {
  seat: number;
  street: Street;
}

export interface Step extends Place {
  marks: readonly Mark[];
  /** The player goes on with the checks, in place of the other groups. */
  checks: boolean;
}

export type Line = readonly Step[];

export function streetOf(board: readonly string[]): Street {
  return STREETS.findLast((street) => BOARD_SIZE[street] <= board.length) ?? "preflop";
}

export function stepAt(line: Line, { seat, street }: Place): Step | undefined {
  return line.find((step) => step.seat === seat && step.street === street);
}

/** The line with one step changed. A step that marks no hand is no step. */
export function withStep(line: Line, place: Place, change: (step: Step) => Partial<Step>): Line {
  const old = stepAt(line, place);
  const blank: Step = { seat: place.seat, street: place.street, marks: [], checks: false };
  const step = { ...(old ?? blank), ...change(old ?? blank) };
  if (!step.marks.some(({ weight }) => weight > 0)) return line.filter((one) => one !== old);
  step.checks &&= step.marks.some(({ group }) => group === "check");
  return old ? line.map((one) => (one === old ? step : one)) : [...line, step];
}

export function withoutSeat(line: Line, seat: number): Line {
  const others = line.filter((step) => step.seat !== seat);
  return others.map((step) => ({ ...step, seat: step.seat - Number(step.seat > seat) }));
}

export function isPainted({ rule }: Mark): boolean {
  return rule.startsWith("@");
}

/** The kind and the percent of a rule that goes by equity. */
export function cutOf(rule: string): { kind: string; percent: number } | undefined {
  const [, kind, percent] = /^(best|equity)(\d+)$/.exec(rule) ?? [];
  return kind ? { kind, percent: Number(percent) } : undefined;
}

/** A step that only folds or checks some hands goes on with all the others. */
export function keepsTheRest({ marks }: Step): boolean {
  return !marks.some(({ group, weight }) => weight > 0 && group !== "fold" && group !== "check");
}

export function isBet(step: Step | undefined): boolean {
  return Boolean(step?.marks.some(({ group }) => group === "value" || group === "bluff"));
}

export function goesOn({ checks }: Step, group: GroupName): boolean {
  return group !== "fold" && (group === "check") === checks;
}

export function groupsOf(step: Step): GroupName[] {
  const marked = (group: GroupName) => step.marks.some((mark) => mark.group === group);
  return GROUPS.filter((group) => marked(group) || (group === "keep" && keepsTheRest(step)));
}

export function stepRequest(step: Step) {
  const names = groupsOf(step);
  const groups = names.map((name) => {
    const marks = step.marks.filter(({ group }) => group === name);
    const painted = marks
      .filter(isPainted)
      .map(({ rule, weight }) => [rule.slice(1), weight / 100]);
    const keep = marks.filter((mark) => !isPainted(mark)).map(pickOf);
    return {
      name,
      ...(!(name === "keep" && keepsTheRest(step)) && { keep }),
      ...(painted.length > 0 && { hands: Object.fromEntries(painted) as Record<string, number> }),
    };
  });
  const go_on = names.filter((name) => goesOn(step, name));
  return { player: step.seat, street: step.street, groups, go_on } satisfies AsTyped<LineStep>;
}

function pickOf({ rule, weight }: Mark) {
  const cut = cutOf(rule);
  const share = weight < 100 && { weight: weight / 100 };
  if (!cut) return { any_of: [rule], ...share };
  return { [cut.kind === "best" ? "top" : "min_equity"]: cut.percent / 100, ...share };
}

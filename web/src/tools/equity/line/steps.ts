/** A line of play: for each street, the hands that each player goes on with. */

import type { Mark, StepResult } from "../../../runtime/core";

export const STREETS = ["preflop", "flop", "turn", "river"] as const;
export type Street = (typeof STREETS)[number];
export const BOARD_SIZE = { preflop: 0, flop: 3, turn: 4, river: 5 } as const;

export type { Mark };
export type GroupName = Mark["group"];

export interface Place {
  seat: number;
  street: Street;
}

export interface Step extends Place {
  marks: readonly Mark[];
  /** The player goes on with the checks, in place of the other groups. */
  checks: boolean;
}

/** A step with what Python made of it. */
export type PlayedStep = Step & Partial<StepResult>;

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

export function isBet(step: Step | undefined): boolean {
  return Boolean(step?.marks.some(({ group }) => group === "value" || group === "bluff"));
}

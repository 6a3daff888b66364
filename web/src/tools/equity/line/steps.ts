/** A line of play: the hand's actions in order, each with the hands that take it. */

import { type Action, type Hand, pinned, STREETS, type Street } from "../../../poker/hand/hand";
import { BOARD_SIZE, type Choice } from "../../../runtime/core";
import { type Marks, readMarks, writeMarks } from "./marks";

export type Move = Action["move"];

export interface Place {
  seat: number;
  street: Street;
  /** Its place among the hand's actions. Without one, the player has yet to say what they do. */
  action?: number;
}

export interface Step extends Place {
  move?: Move;
  marks: Marks;
}

/** Hands that are marked ahead of their action. They become the player's next on that street. */
export interface Loose {
  seat: number;
  street: Street;
  hands: string;
  /** The checks go on, in place of the other groups. */
  checks: boolean;
}

export interface Line extends Hand {
  line: readonly Loose[];
  /** The street on screen, where no action is. Without it, the end of the line. */
  on: Cursor | undefined;
}

/** The point on screen: one action, a street before its actions, or else a street after them. */
export interface Cursor {
  street: Street;
  at?: number;
  start?: boolean;
}

/** What a question holds of a point, so that its link opens there. */
export function pointOf({ street, at, start }: Cursor, dealt: Street): Pick<Line, "at" | "on"> {
  return { at: at ?? null, on: street === dealt && !start ? undefined : { street, start } };
}

export function streetOf(board: readonly string[]): Street {
  return STREETS.findLast((street) => BOARD_SIZE[street] <= board.length) ?? "preflop";
}

export function nextStreet(street: Street): Street | undefined {
  return STREETS[STREETS.indexOf(street) + 1];
}

export function isAfter(one: Street, other: Street): boolean {
  return STREETS.indexOf(one) > STREETS.indexOf(other);
}

export function isBet({ move }: { move?: Move }): boolean {
  return move === "bet" || move === "raise";
}

/** A step for each action, so that the two share their numbers, and then the loose ones. */
export function stepsOf({ actions, line }: Line, dealt: Street): Step[] {
  const marksOf = (hands?: string) => readMarks(hands) ?? [];
  return [
    ...actions.map(({ seat, street, move, hands }, action) => {
      return { seat, street: street || dealt, action, move, marks: marksOf(hands) };
    }),
    ...line.map(({ seat, street, hands, checks }): Step => {
      return { seat, street, ...(checks && { move: "check" }), marks: marksOf(hands) };
    }),
  ];
}

export function isAt(step: Place, { seat, street, action }: Place): boolean {
  return step.seat === seat && step.street === street && step.action === action;
}

/** Where a player's marks go: on their latest action, unless a bet has put them to act again. */
export function placeOf(steps: readonly Step[], seat: number, cursor: Cursor): Place {
  const { street, at, start } = cursor;
  const here = steps.filter((step) => step.street === street);
  const own = here.filter((step) => step.seat === seat);
  const loose = { seat, street };
  if (start) return own[0] ?? loose;
  if (at !== undefined) {
    return own.findLast(({ action = Infinity }) => action <= at) ?? own[0] ?? loose;
  }
  const last = own.at(-1);
  const since = last ? here.slice(here.indexOf(last) + 1) : [];
  return last && (last.move === "fold" || !since.some(isBet)) ? last : loose;
}

export function withMarks(now: Line, place: Place, change: (marks: Marks) => Marks): Partial<Line> {
  const changed = (hands?: string) => writeMarks(change(readMarks(hands) ?? []));
  if (place.action !== undefined) {
    const marked = (one: Action) => ({ ...one, hands: changed(one.hands) });
    return { actions: now.actions.map((one, at) => (at === place.action ? marked(one) : one)) };
  }
  const old = now.line.find((one) => isAt(one, place));
  const hands = changed(old?.hands);
  const checks = Boolean(old?.checks && readMarks(hands)?.some(({ group }) => group === "check"));
  const step = { seat: place.seat, street: place.street, hands, checks };
  const line = old ? now.line.map((one) => (one === old ? step : one)) : [...now.line, step];
  return { line: line.filter((one) => one.hands) };
}

/** The line once a player makes a choice. In place of another move, it ends the line there. */
export function withChoice(now: Line, dealt: Street, place: Place, choice: Choice): Partial<Line> {
  const { seat, street, action: at = now.actions.length } = place;
  const { actions, start } = pinned(now, dealt);
  const { move, size } = choice;
  const old = actions[at];
  if (old?.move === move) return { actions: actions.with(at, { ...old, size }), start };
  const loose = old ? undefined : now.line.find((one) => isAt(one, place));
  const hands = old ? writeMarks(named(readMarks(old.hands) ?? [], old.move)) : loose?.hands;
  return {
    start: actions.length === 0 && !now.start && start ? street : start,
    actions: [...actions.slice(0, at), { street, seat, move, size, ...(hands && { hands }) }],
    line: now.line.filter((one) => one !== loose),
    at: null,
  };
}

/** The hands that took one move must not pass for those that take another. */
function named(marks: Marks, move: Move): Marks {
  const group = move === "bet" || move === "raise" ? "value" : move;
  return marks.map((mark) =>
    mark.group === "keep" && move !== "fold" ? { ...mark, group } : mark,
  );
}

export function withoutSeat(line: readonly Loose[], seat: number): Loose[] {
  const others = line.filter((step) => step.seat !== seat);
  return others.map((step) => ({ ...step, seat: step.seat - Number(step.seat > seat) }));
}

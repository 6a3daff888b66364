/** Where the cursor stands in the solver's line, and how a press moves it on. */

import type { Street } from "../../../poker/hand/hand";
import { BOARD_SIZE, type SolvedStep } from "../../../runtime/core";
import { undoable } from "../../../state/undo";
import { type Cursor, isAfter, type Step, withChoice } from "../line/steps";
import type { Study } from "../study";
import type { Option, Solution } from "./useSolution";

/** How many steps come before the point on screen. */
export function stepsBefore(line: readonly SolvedStep[], { street, at, start }: Cursor): number {
  const own = line.findIndex(({ action }) => action === at);
  if (own >= 0) return own;
  const isPast = (step: SolvedStep) =>
    isAfter(street, step.street) ||
    (step.street === street && (step.seat === null || (!start && step.action !== null)));
  return line.findLastIndex(isPast) + 1;
}

/** The same for the point at which a step's player decides, or -1 if they do not. */
export function stepsBeforeMarks(line: readonly SolvedStep[], { seat, street, action }: Step) {
  if (action !== undefined) return line.findIndex((step) => step.action === action);
  const end = stepsBefore(line, { street });
  return line.findIndex((step, at) => at >= end && step.street === street && step.seat === seat);
}

/** The step that the hand takes from the point on screen, unless it ends there. */
export function takenStep({ steps, line }: Solution): SolvedStep | undefined {
  const later = steps.slice(line.length);
  return later.some(({ seat, action }) => seat === null || action !== null) ? later[0] : undefined;
}

/** The action that the line already has walks on. Any other ends the line with itself. */
export function take(study: Study, solution: Solution, seat: number, option: Option): void {
  const { question, street, dealt } = study;
  const { actions } = question;
  const later = solution.steps.slice(solution.line.length);
  const listed = later.find(({ action }) => action !== null)?.action ?? undefined;
  const place = listed ?? study.steps.findIndex((step) => isAfter(step.street, street));
  const cut = place < 0 ? actions.length : Math.min(place, actions.length);
  const isKept = later[0]?.text === option.text;
  const onStreet = (at: number) => (actions[at] && study.steps[at]?.street === street ? at : null);
  if (isKept && later[0]?.action !== null) {
    study.goTo({ street, at: onStreet(cut + 1) ?? undefined });
    return;
  }
  const before = { ...question, actions: actions.slice(0, cut), line: [] };
  const choice = { move: option.move, size: option.typed, amount: option.total };
  const made = withChoice(before, dealt, { seat, street }, choice);
  const rest = actions.slice(cut).map((one) => ({ ...one, street: one.street || dealt }));
  // Marks that waited for this player's action go with it, as they do with no solve.
  const loose = question.line.find((one) => one.seat === seat && one.street === street);
  const taken = (made.actions ?? []).map((one, at) =>
    at === cut && loose && rest.length === 0 ? { ...one, hands: loose.hands } : one,
  );
  study.stayOn(street);
  study.change({
    start: made.start ?? "",
    actions: [...taken, ...(isKept ? rest : [])],
    line: question.line.filter((one) => one !== loose || rest.length > 0),
    at: isKept && onStreet(cut) !== null ? cut + 1 : null,
    solve: { ...question.solve, street: solution.street },
  });
  if (!isKept && rest.some(({ hands }) => hands)) undoable("Took back actions that had marks.");
}

/** Puts a card on the board. A later card stays, unless it is the same. */
export function deal(study: Study, street: Street, card: string): void {
  const [board, size] = [study.reading.board, BOARD_SIZE[street]];
  const later = board.slice(size).filter((one) => one !== card);
  study.change({ board: [...board.slice(0, size - 1), card, ...later].join("") }, {});
  if (street !== study.street) study.goTo({ street, start: true }, later[0] ? "river" : street);
}

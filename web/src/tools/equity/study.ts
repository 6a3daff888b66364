/** The question at one point of its line: the ranges that are left there, and their equity. */

import { useMemo, useState } from "preact/hooks";
import { handOf, type Street, seatName } from "../../poker/hand/hand";
import { readingOf } from "../../poker/spot/reading";
import { equityRequest } from "../../poker/spot/spot";
import {
  BOARD_SIZE,
  type EquityReply,
  type PlayedAction,
  type StepResult,
  type WorkbenchRequest,
} from "../../runtime/core";
import { useAsk } from "../../state/ask";
import type { SetQuestion } from "../../state/question";
import { LOOKING } from "../../state/undo";
import { cardsIn, GAMES } from "../../ui";
import type { Bench } from "./bench/useBench";
import type { Marks } from "./line/marks";
import {
  type Cursor,
  isAfter,
  isAt,
  type Place,
  placeOf,
  pointOf,
  type Step,
  stepsOf,
  streetOf,
  withMarks,
} from "./line/steps";
import type { Question } from "./question";
import { usePart } from "./replies";

export type Study = ReturnType<typeof useStudy>;

export function studyRequest(question: Question, show: WorkbenchRequest["show"], line = {}) {
  const { players } = question;
  const names = players.map((_, seat) => seatName(question, seat));
  return { ...equityRequest(question), ask: "workbench", players, names, ...line, show } as const;
}

export function useStudy(question: Question, change: SetQuestion<Question>, bench: Bench) {
  // Only Python can say how many cards a typed board has.
  const [typed, setTyped] = useState<Street>("preflop");
  const picked = cardsIn(question.board);
  const dealt = picked.join("") === question.board ? streetOf(picked) : typed;
  const steps = useMemo(() => stepsOf(question, dealt), [question.actions, question.line, dealt]);
  // Plain hands show no line to walk back along, so they stand on the whole board.
  const cursor = cursorOf(bench.ranged ? question : { ...question, on: undefined }, steps, dealt);
  const { street, at, start } = cursor;
  const places = question.players.map((_, seat) => placeOf(steps, seat, cursor));

  const lined = lineKeys(question, steps, cursor, places, dealt, bench.ranged);
  const solveFrom = bench.ranged ? streetToSolve(question, steps, street, bench) : undefined;
  const solve = solveFrom && { solve: { street: solveFrom, locks: question.solve.locks } };
  const { show, ...asked } = studyRequest(question, bench.shows, { ...lined, ...solve });
  const whole = { answer: useAsk({ ...asked, show }), key: JSON.stringify(asked) };
  const reading = readingOf(question, usePart(whole, "reading", asked));
  if (typed !== streetOf(reading.board)) setTyped(streetOf(reading.board));

  const line = usePart(whole, "line", { ...asked, steps });
  const betting = usePart(whole, "betting", { ...asked, steps });
  const solving = usePart(whole, "solving", asked);
  const spot = solveFrom === solving.last?.reply.street ? solving.last?.reply : undefined;
  const isAsked = solveFrom === question.solve.street;
  const hasRanges = spot?.ranges.every(({ seat }) => reading.players[seat]?.kind === "range");
  const isSolving = Boolean(spot && (isAsked || hasRanges));
  const isInView = Boolean(solveFrom && (!isAfter(solveFrom, street) || dealt === "preflop"));
  const isSolved = isSolving && isInView;
  if (isSolved !== bench.isSolved) bench.set({ isSolved });
  const board = reading.board.slice(0, street === dealt ? undefined : BOARD_SIZE[street]);
  const plain = equityRequest(question);
  const request = {
    ...plain,
    players: line.reply?.seats.map(({ text }) => text) ?? plain.players,
    board: line.reply?.board ?? plain.board,
  };
  const isAhead = (place: Place) =>
    place.street === street && (start || (at !== undefined && (place.action ?? Infinity) > at));

  return {
    ...{ question, change, reading, whole, line, betting, steps, places, isAhead },
    game: question.game,
    /** Only two-card games have a grid, and weights. */
    twoCards: GAMES[question.game].hole === 2,
    names: question.players.map((_, seat) => seatName(question, seat)),
    /** The last street that has its cards, and the point on screen, with its board. */
    ...{ dealt, cursor, street, board },
    /** The spot on screen as an `equity` request, with folded players too, and its answer. */
    request,
    answer: usePart(whole, "equity", { ...request, reading: { ...reading, board } }),
    holds: usePart(whole, "holds", request),
    combos: usePart(whole, "combos", request),
    classEquities: usePart(whole, "class_equities", request),
    nextCard: usePart(whole, "next_card", request),
    categories: usePart(whole, "categories", request),
    streets: usePart(whole, "streets", request),
    /** What the solver is given, whether it is on screen, and why one that was asked for is not. */
    ...{ solving, isSolving, isSolved },
    solveFault: isAsked && isInView ? solving.error?.message : undefined,
    /** Whether a solve was asked for at this point, even if it cannot be made. */
    asksSolve: isAsked && isInView,

    /** Goes to a point of the line. `last` is the last street of a board that is being dealt. */
    goTo: (to: Cursor, last = dealt) => change(pointOf(to, last), LOOKING),
    /** Keeps the street on screen once its action is no longer chosen. */
    stayOn: (street: Street) => change({ on: pointOf({ street }, dealt).on }),
    /** Dealing a card or taking one back goes to the end of the line. */
    setBoard(board: string, gesture?: object) {
      const isDealt = board.length !== question.board.length;
      change({ board, ...(isDealt && { at: null, on: undefined }) }, gesture);
    },
    /** Edits a step's marks. If it lies ahead, the screen moves on to it. */
    mark(place: Place, edit: (marks: Marks) => Marks, gesture?: object) {
      const moved = isAhead(place) && pointOf({ street, at: place.action }, dealt);
      change((now) => ({ ...withMarks(now, place, edit), ...moved }), gesture);
    },
    /** Where a player's marks go. */
    placeOf: (seat: number) => placeOf(steps, seat, cursor),
    stepAt: (place: Place) => steps.find((step) => isAt(step, place)),
    /** A step's marks as Python last saw them, and what it made of them. */
    resultAt(place: Place): (StepResult & { marks: Marks }) | undefined {
      const sent = line.last?.request.steps ?? [];
      const found = sent.findIndex((step) => isAt(step, place));
      const result = line.last?.reply.steps[found];
      return result && { ...result, marks: sent[found]?.marks ?? [] };
    },
    /** An action's chips, as Python last played them. */
    playedAt({ action = -1 }: Place): PlayedAction | undefined {
      const isSame = betting.last?.request.steps[action]?.move === steps[action]?.move;
      return isSame ? betting.last?.reply.actions[action] : undefined;
    },
  };
}

function cursorOf({ at, on }: Question, steps: Step[], dealt: Street): Cursor {
  const step = steps[at ?? -1];
  if (step?.action !== undefined && !isAfter(step.street, dealt)) {
    return { street: step.street, at: step.action };
  }
  return on && !isAfter(on.street, dealt) ? on : { street: dealt };
}

/** The street that was asked for, or a river that asks nothing else. Python says if it can be. */
function streetToSolve(question: Question, steps: Step[], street: Street, { open }: Bench) {
  const { solve, actions, move } = question;
  if (solve.street) return solve.street === "off" ? undefined : solve.street;
  const isPriced = move === "shove" || actions.some((action) => !action.street);
  const isMarked = steps.some((step) => step.street === "river" && step.marks.length > 0);
  return open && street === "river" && !isPriced && !isMarked ? street : undefined;
}

/** What a request says of the line, and of the point on screen. */
function lineKeys(
  question: Question,
  steps: Step[],
  { street, at, start }: Cursor,
  places: Place[],
  dealt: Street,
  isOpen: boolean,
): Partial<WorkbenchRequest> {
  // A pot with no action yet stands on whichever street is on screen.
  const begins = question.start || (question.actions.length === 0 && question.pot ? street : "");
  const actions = question.actions.map(({ hands: _, ...action }) => action);
  return {
    ...(isOpen && { hand: { ...handOf(question), start: begins, actions, at: null, calls: "" } }),
    ...(street !== dealt && { street }),
    ...(at !== undefined && { at }),
    ...(start && { start }),
    ...(steps.length > 0 && {
      steps: steps.map(({ action: _, marks, ...step }) => ({ ...step, marks: [...marks] })),
      open: steps.flatMap((step, at) => (places.some((place) => isAt(step, place)) ? at : [])),
    }),
  };
}

/** The seats that are still in, and hold more than one known hand. */
export function rangeSeats(study: Study): number[] {
  return liveSeats(study).filter((seat) => study.reading.players[seat]?.kind !== "hand");
}

export function liveSeats({ names, line }: Study): number[] {
  return [...names.keys()].filter((seat) => !line.last?.reply.seats[seat]?.folded);
}

/** An equity reply and the names, without the players who have folded. */
export function ofLive(study: Study, reply: EquityReply) {
  const isLive = (_: unknown, seat: number) => liveSeats(study).includes(seat);
  return {
    reply: { ...reply, players: reply.players.filter(isLive) },
    names: study.names.filter(isLive),
  };
}

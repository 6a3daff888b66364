/** The question as it stands on one street: the ranges that the line leaves, and their equity. */

import { seatName } from "../../poker/hand/hand";
import { amount } from "../../poker/price/amounts";
import { readingOf } from "../../poker/spot/reading";
import { equityRequest } from "../../poker/spot/spot";
import type { StepResult, WorkbenchRequest } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import type { SetQuestion } from "../../state/question";
import type { Bench } from "./bench/useBench";
import {
  BOARD_SIZE,
  type Place,
  STREETS,
  type Step,
  type Street,
  stepAt,
  streetOf,
  withStep,
} from "./line/steps";
import type { Question } from "./question";
import { usePart } from "./replies";

export type Study = ReturnType<typeof useStudy>;

export function studyRequest(question: Question, show: WorkbenchRequest["show"], street?: Street) {
  const { players, line: steps } = question;
  const [pot, bet] = [amount(question.pot), amount(question.actions[0]?.size ?? "")];
  const sized = pot !== undefined && bet !== undefined && steps.length > 0 && { pot, bet };
  return {
    ...equityRequest(question),
    ask: "workbench",
    players,
    steps,
    street,
    ...sized,
    show,
  } as const;
}

export function useStudy(question: Question, setQuestion: SetQuestion<Question>, bench: Bench) {
  const { game } = question;
  const { show, ...asked } = studyRequest(question, bench.shows, bench.chosen?.street);
  const whole = { answer: useAsk({ ...asked, show }), key: JSON.stringify(asked) };
  const reading = readingOf(question, usePart(whole, "reading", asked));
  const dealt = streetOf(reading.board);
  if (bench.chosen && bench.chosen.dealt !== dealt) bench.set({ chosen: undefined });
  const street = bench.chosen?.dealt === dealt ? bench.chosen.street : dealt;
  const board = reading.board.slice(0, street === dealt ? undefined : BOARD_SIZE[street]);

  const line = usePart(whole, "line", asked);
  const plain = equityRequest(question);
  const request = {
    ...plain,
    players: line.reply?.seats.map(({ text }) => text) ?? plain.players,
    board: line.reply?.board ?? plain.board,
  };
  return {
    question,
    setQuestion,
    game,
    reading,
    names: question.players.map((_, seat) => seatName(question, seat)),
    /** The last street that has its cards, and the one on screen, with its board. */
    dealt,
    street,
    board,
    showStreet(street: Street) {
      const earlier = STREETS.indexOf(street) < STREETS.indexOf(dealt);
      bench.set({ chosen: earlier ? { street, dealt } : undefined });
    },
    whole,
    line,
    /** The spot on screen as an `equity` request, and its answer. */
    request,
    answer: usePart(whole, "equity", request),
    holds: usePart(whole, "holds", request),
    combos: usePart(whole, "combos", request),
    streets: usePart(whole, "streets", request),
    change(part: Partial<Question>, gesture?: object) {
      setQuestion((now) => ({ ...now, ...part }), gesture);
    },
    changeStep(place: Place, change: (step: Step) => Partial<Step>, gesture?: object) {
      setQuestion((now) => stepChanged(now, place, change), gesture);
    },
    /** A step as Python last saw it, and what it made of it. */
    resultAt(place: Place): (StepResult & Step) | undefined {
      const steps = (line.last?.request as typeof asked | undefined)?.steps ?? [];
      const step = stepAt(steps, place);
      const result = step && line.last?.reply.steps[steps.indexOf(step)];
      return result && { ...step, ...result };
    },
  };
}

function stepChanged(now: Question, place: Place, change: (step: Step) => Partial<Step>): Question {
  return { ...now, line: withStep(now.line, place, change) };
}

/** The seats that hold more than one known hand. */
export function rangeSeats({ reading }: Study): number[] {
  return reading.players.flatMap(({ kind }, seat) => (kind === "hand" ? [] : seat));
}

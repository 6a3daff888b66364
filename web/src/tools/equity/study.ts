/** The question as it stands on one street: the ranges that the line leaves, and their equity. */

import { useState } from "preact/hooks";
import { seatName } from "../../poker/price";
import { useReading } from "../../poker/spot/reading";
import { equityRequest } from "../../poker/spot/spot";
import type { LineReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import {
  BOARD_SIZE,
  isBet,
  type Place,
  STREETS,
  type Step,
  type Street,
  stepAt,
  stepRequest,
  streetOf,
  withStep,
} from "./line/steps";
import { QUESTION_CODEC, type Question } from "./question";

export type Study = ReturnType<typeof useStudy>;
export type StepResult = LineReply["steps"][number];

export function useStudy() {
  const [question, setQuestion] = useQuestion(QUESTION_CODEC);
  const { game } = question;
  const reading = useReading(question);
  const dealt = streetOf(reading.board);
  const [street, showStreet] = useStreet(dealt);
  const board = street === dealt ? reading.board : reading.board.slice(0, BOARD_SIZE[street]);

  // Text that is no board goes as it was typed, for Python to say what is wrong with it.
  const whole = equityRequest({ ...question, board: reading.board.join("") || question.board });
  const lineRequest = { ...whole, ask: "line", steps: question.line.map(stepRequest) } as const;
  const stepped = question.line.length > 0;
  const line = useAsk(stepped ? lineRequest : null);
  const shown = line.last?.reply.streets.find((one) => one.street === street);
  const known = shown?.after.length === whole.players.length ? shown : undefined;

  const request = {
    ...whole,
    players: known?.after ?? whole.players,
    board: street === dealt ? whole.board : board.join(""),
  };
  const equity = useAsk(request, { after: stepped ? line : undefined });
  return {
    question,
    setQuestion,
    game,
    reading,
    names: question.players.map((_, seat) => seatName(question, seat)),
    /** The last street that has its cards, and the one on screen, with its board. */
    dealt,
    street,
    showStreet,
    board,
    /** The ranges as they reach this street. The request has them after its steps. */
    before: known?.before ?? whole.players,
    request,
    answer: stepped && !line.final ? awaiting(equity, line) : equity,
    lineRequest,
    line,
    change(part: Partial<Question>, gesture?: object) {
      setQuestion((now) => ({ ...now, ...part }), gesture);
    },
    changeStep(place: Place, change: (step: Step) => Partial<Step>, gesture?: object) {
      setQuestion((now) => stepChanged(now, place, change), gesture);
    },
    /** What Python last made of a step. */
    resultAt({ seat, street }: Place): StepResult | undefined {
      const asked = (line.last?.request as typeof lineRequest | undefined)?.steps ?? [];
      const at = asked.findIndex((step) => step.player === seat && step.street === street);
      return line.last?.reply.steps[at];
    },
  };
}

function stepChanged(now: Question, place: Place, change: (step: Step) => Partial<Step>): Question {
  const line = withStep(now.line, place, change);
  // A player who is given value bets or bluffs is the bettor, so the price is the next one's.
  const bets = isBet(stepAt(line, place)) && !isBet(stepAt(now.line, place));
  const passes = bets && now.move === "call" && now.hero === place.seat;
  return { ...now, line, hero: passes ? (place.seat + 1) % now.players.length : now.hero };
}

/** The street on screen: the last one dealt, unless an earlier one has been chosen since. */
function useStreet(dealt: Street): [Street, (street: Street) => void] {
  const [chosen, setChosen] = useState<{ street: Street; dealt: Street }>();
  if (chosen && chosen.dealt !== dealt) setChosen(undefined);
  const stands = chosen?.dealt === dealt && STREETS.indexOf(chosen.street) < STREETS.indexOf(dealt);
  return [stands ? chosen.street : dealt, (street) => setChosen({ street, dealt })];
}

/** An answer is out of date, or refused, for as long as the one that it is built on is. */
function awaiting<R>(answer: Answer<R>, first: Answer<unknown>): Answer<R> {
  return { ...first, reply: undefined, last: first.busy ? answer.last : undefined };
}

/** The texts of the players who face a seat on the street on screen. */
export function opponents({ request }: Study, seat: number): string[] {
  return request.players.filter((_, other) => other !== seat);
}

/** The seats that hold more than one known hand. */
export function rangeSeats({ reading }: Study): number[] {
  return reading.players.flatMap(({ kind }, seat) => (kind === "hand" ? [] : seat));
}

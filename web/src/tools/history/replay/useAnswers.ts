/** What the core is asked about a moment: first the hand as it stands, and then its verdict. */

import type { Street } from "../../../poker/hand/hand";
import type { EquityReply, MomentReply, VerdictReply } from "../../../runtime/core";
import { type Answer, useAsk } from "../../../state/ask";
import type { Asking, Question } from "../question";
import type { Hand, Moment } from "./steps";

/** What the parts of a replay share. */
export interface Replay extends Asking {
  hand: Hand;
  moment: Moment;
  answers: ReturnType<typeof useAnswers>;
}

export function momentRequest({ text, board, ranges, callers, dead }: Question, { step }: Moment) {
  const { street, at } = step as { street: Street; at: string };
  return { ask: "moment", text, street, at, board: Number(board), ranges, callers, dead } as const;
}

export function verdictRequest(
  { about, street, cards, hand, study }: MomentReply,
  { terms }: Question,
) {
  const [whole, starts] = [{ ...hand, ...terms }, study.players];
  return { ask: "verdict", ...cards, starts, hand: whole, street, pots: about === "pots" } as const;
}

/** The core's answers at a moment. `equity` is the players', from whichever answer has it. */
export function useAnswers(question: Question, moment: Moment | undefined, after: Answer<unknown>) {
  const asked = useAsk(moment && momentRequest(question, moment), { after });
  const now = asked.last?.reply;
  const names = now?.players.map(({ name }) => name) ?? [];
  const isJudged = now?.about === "call" || now?.about === "pots";
  const judged = useAsk(isJudged ? verdictRequest(now, question) : null, { after: asked });
  const plain = useAsk(now?.about === "equity" ? { ask: "equity", ...now.equity, names } : null, {
    after: asked,
  });
  const verdict = following(judged, asked);
  const equity = now?.about === "equity" ? following(plain, asked) : equityIn(verdict);
  const whole = now && { ...now.hand, ...question.terms };
  return {
    asked,
    now,
    whole,
    names,
    isJudged,
    verdict,
    equity,
    answer: isJudged ? verdict : plain,
  };
}

/** An answer is out of date for as long as the one that it is built on is. */
function following<R>(answer: Answer<R>, first: Answer<unknown>): Answer<R> {
  return first.busy ? { ...answer, reply: undefined, final: false, busy: true } : answer;
}

function equityIn(verdict: Answer<VerdictReply>): Answer<EquityReply> | undefined {
  const of = (reply: VerdictReply | undefined) => reply?.call ?? reply?.pots;
  const reply = of(verdict.last?.reply);
  // With side pots, each has its own equities, which the verdict lists.
  if (!verdict.last || !reply || reply.pots.length > 1) return undefined;
  // The request has every seat's cards, and the reply only those of the players who stay.
  const bySeat = verdict.last.request.players as string[];
  const players = verdict.last.reply.players.map(({ seat }) => bySeat[seat]);
  const request = { ...verdict.last.request, players };
  return { ...verdict, reply: of(verdict.reply), last: { request, reply } };
}

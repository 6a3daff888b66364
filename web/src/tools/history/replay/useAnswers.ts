import type { EquityReply, VerdictReply } from "../../../runtime/core";
import { type Answer, useAsk } from "../../../state/ask";
import type { Question } from "../question";
import { momentRequest, verdictRequest } from "./requests";
import type { Moment } from "./steps";

export type Answers = ReturnType<typeof useAnswers>;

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
  return { asked, now, whole, names, verdict, equity, answer: isJudged ? verdict : plain };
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

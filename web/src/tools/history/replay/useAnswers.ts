import type { EquityReply } from "../../../runtime/core";
import { type Answer, useAsk } from "../../../state/ask";
import { type Moment, requestsAt } from "./moment";
import type { Hand } from "./steps";

export type Answers = ReturnType<typeof useAnswers>;

/** The core's answers at a moment. `equity` is whichever of them was asked for, if any was. */
export function useAnswers(
  hand: Hand | undefined,
  moment: Moment | undefined,
  after: Answer<unknown>,
) {
  const requests = hand && moment ? requestsAt(hand, moment) : {};
  const call = useAsk(requests.call, { after });
  const allIn = useAsk(requests.allIn, { after });
  const plain = useAsk(requests.equity, { after });
  const asked = requests.call ? call : requests.allIn ? allIn : requests.equity && plain;
  const names = moment?.players.map(({ name }) => name) ?? [];
  return { call, allIn, names, equity: asked && withNames(asked, names) };
}

/** The core knows the players only by number. */
function withNames(answer: Answer<EquityReply>, names: readonly string[]): Answer<EquityReply> {
  if (!answer.error) return answer;
  const message = answer.error.message.replace(
    /"[^"]*"|\bplayer (\d+)/gi,
    (words, number) => names[number - 1] ?? words,
  );
  return {
    ...answer,
    error: { ...answer.error, message },
    errorFor: (...field) => answer.errorFor(...field) && message,
  };
}

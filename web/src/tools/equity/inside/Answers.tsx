import type { ComponentChildren } from "preact";
import type { HoldingsReply, RequestFor } from "../../../runtime/core";
import { type Answer, useAsk } from "../../../state/ask";

interface Props {
  requests: readonly RequestFor<"holdings">[];
  after?: Answer<unknown>;
  children(answers: Answer<HoldingsReply>[]): ComponentChildren;
}

/** One answer for each player. Hooks cannot be called in a loop, so each has a component. */
export function Answers({ requests: [first, ...rest], children, ...options }: Props) {
  const answer = useAsk(first, options);
  if (!first) return children([]);
  return (
    <Answers requests={rest} {...options}>
      {(others) => children([answer, ...others])}
    </Answers>
  );
}

import { useLayoutEffect, useState } from "preact/hooks";
import { status } from "../../runtime/python";
import { type Answer, ask, isError } from "../../state/ask";
import type { BriefHand, HistoryReply } from "./reply";

export type HandList = HistoryReply<BriefHand>;
type Outcome = Partial<Pick<Answer<HandList>, "reply" | "done" | "error" | "failure">>;

export interface Source {
  text: string;
  /** Set for a file or a long paste, which the text box does not show. */
  name?: string;
}

/** The address holds one hand, so its file waits here while another tool is open. */
let lastRead: { source: Source; reply: HandList } | undefined;

/** The file last read, if this hand came from it. */
export function sourceOf(hand: string): Source | undefined {
  return lastRead?.reply.hands.some(({ text }) => text === hand) ? lastRead.source : undefined;
}

/**
 * The hands of a text. `useAsk` would turn the whole text into JSON at each step of progress,
 * which for a file of 10,000 hands would freeze the page.
 */
export function useHands(source: Source, onRead: (hands: BriefHand[]) => void): Answer<HandList> {
  const [outcome, setOutcome] = useState<Outcome & { source?: Source }>(lastRead ?? {});
  const broken = status.value.state === "failed";
  const empty = !/\S/.test(source.text);

  useLayoutEffect(() => {
    if (source === lastRead?.source) return;
    if (empty) return onRead([]);
    const controller = new AbortController();
    const { signal } = controller;
    const report = (news: Outcome) => signal.aborted || setOutcome({ source, ...news });
    const request = { ask: "history", text: source.text, brief: true };
    ask<HandList>(request, { signal, onProgress: ({ done }) => report({ done }) }).then(
      (reply) => {
        if (signal.aborted) return;
        if (!isError(reply) && reply.hands.length > 1) lastRead = { source, reply };
        report(isError(reply) ? reply : { reply });
        onRead(isError(reply) ? [] : reply.hands);
      },
      (fault) => report({ failure: fault instanceof Error ? fault.message : String(fault) }),
    );
    return () => controller.abort();
  }, [source, broken]);

  const { reply, error, failure, done = 0 }: Outcome = outcome.source === source ? outcome : {};
  return {
    reply,
    error,
    failure,
    done,
    final: Boolean(reply),
    busy: !(empty || reply || error || failure),
    last: reply && { request: { ask: "history" }, reply },
    errorFor: () => error?.message,
  };
}

import { useLayoutEffect, useState } from "preact/hooks";
import { status } from "../../../runtime/python";
import type { Answer } from "../../../state/ask";
import type { Source } from "./files";
import { Refusal, type Report, readSource } from "./reading";

type Outcome = Partial<Pick<Answer<Report>, "reply" | "done" | "error" | "failure">> & {
  source?: Source;
  hero?: string;
};

/** The last report waits here while another tool is open. */
let lastRead: Outcome = {};

/** The report on a source. `onRead` gets it, or nothing if it is refused, and the one before. */
export function useReport(
  source: Source | undefined,
  hero: string,
  onRead: (report: Report | undefined, before: Report | undefined) => Promise<void>,
): Answer<Report> {
  const [outcome, setOutcome] = useState(lastRead);
  const broken = status.value.state === "failed";
  const isCurrent = (one: Outcome) => one.source === source && one.hero === hero;

  useLayoutEffect(() => {
    if (!source) return;
    if (isCurrent(lastRead)) return setOutcome(lastRead);
    const controller = new AbortController();
    const { signal } = controller;
    const report = (news: Outcome) => signal.aborted || setOutcome({ source, hero, ...news });
    readSource(source, hero, signal, (done) => report({ done }))
      .then(async (reply) => {
        if (signal.aborted) return;
        // First, so that the report never shows beside the hand that was open before it.
        await onRead(reply, lastRead.reply);
        if (signal.aborted) return;
        lastRead = { source, hero, reply };
        report(lastRead);
      })
      .catch((fault: Error) => {
        if (signal.aborted) return;
        const { message } = fault;
        report(
          fault instanceof Refusal ? { error: { field: "text", message } } : { failure: message },
        );
        return onRead(undefined, lastRead.reply);
      });
    return () => controller.abort();
  }, [source, hero, broken]);

  const { reply, error, failure, done = 0 }: Outcome = source && isCurrent(outcome) ? outcome : {};
  return {
    ...{ reply, error, failure, done },
    final: Boolean(reply),
    busy: Boolean(source) && !(reply || error || failure),
    last: reply && { request: { ask: "session" }, reply },
    errorFor: () => error?.message,
  };
}

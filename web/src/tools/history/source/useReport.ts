import { useLayoutEffect, useState } from "preact/hooks";
import { status } from "../../../runtime/python";
import type { Answer } from "../../../state/ask";
import type { Source } from "./files";
import { Reading, Refusal, type Report } from "./reading";

type Outcome = Partial<Pick<Answer<Report>, "reply" | "done" | "error" | "failure">> & {
  source?: Source;
  hero?: string;
};

/** The last report waits here while another tool is open. */
let lastRead: Outcome = {};
/** What that report came from, and opens its hands. */
let kept: Reading | undefined;

/** The report on a source. `onRead` gets it, or why there is none, and the one before. */
export function useReport(
  source: Source | undefined,
  hero: string,
  onRead: (report: Report | Error, before: Report | undefined) => Promise<void>,
): Answer<Report> {
  const [outcome, setOutcome] = useState(lastRead);
  const broken = status.value.state === "failed";
  const isCurrent = (one: Outcome) => one.source === source && one.hero === hero;

  useLayoutEffect(() => {
    if (!source) return;
    if (kept && isCurrent(lastRead)) return setOutcome(lastRead);
    const reading = kept?.leadsTo(source, hero) ? kept : new Reading(hero);
    if (kept !== reading) kept?.close();
    kept = undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const report = (news: Outcome) => signal.aborted || setOutcome({ source, hero, ...news });
    report({});
    reading
      .read(source, (done) => kept === reading || report({ done }))
      .then(async (reply) => {
        if (signal.aborted) return;
        // First, so that the report never shows beside the hand that was open before it.
        await onRead(reply, lastRead.reply);
        if (signal.aborted) return;
        [lastRead, kept] = [{ source, hero, reply }, reading];
        report(lastRead);
      })
      .catch((fault: Error) => {
        if (signal.aborted) return;
        const { message } = fault;
        report(
          fault instanceof Refusal ? { error: { field: "text", message } } : { failure: message },
        );
        return onRead(fault, lastRead.reply);
      });
    return () => {
      controller.abort();
      if (kept !== reading) reading.close();
    };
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

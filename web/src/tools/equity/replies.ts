/** One request answers the whole screen. Each part of its reply is an answer of its own. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault, RangeReply, WorkbenchReply } from "../../runtime/core";
import { type Answer, errorFinder, type Request } from "../../state/ask";
import { afterTyping } from "../../state/pace";

export interface Whole {
  answer: Answer<WorkbenchReply>;
  /** The same for as long as the question is, whichever views are open. */
  key: string;
}

type Name = Exclude<keyof WorkbenchReply, "faults" | "rough">;

interface Found<R> {
  reply?: R;
  error?: Fault;
  rough?: boolean;
}

export function usePart<N extends Name, Asked extends Request>(
  whole: Whole,
  name: N,
  request: Asked,
) {
  const { reply } = whole.answer;
  const error = reply?.faults[name] ?? (name === "equity" ? reply?.faults.line : undefined);
  const found = { reply: reply?.[name], error, rough: reply?.rough === name };
  return useFound(whole, found as Found<NonNullable<WorkbenchReply[N]>>, request);
}

/** One player's starting range, which has a fault of its own. */
export function useRangePart(whole: Whole, seat: number, text: string) {
  const range = whole.answer.reply?.ranges?.[seat];
  const found = range && "field" in range ? { error: range } : { reply: range };
  return useFound(whole, found as Found<RangeReply>, { ask: "range", text });
}

function useFound<R, Asked extends Request>(
  { answer, key }: Whole,
  found: Found<R>,
  request: Asked,
): Answer<R, Asked> {
  // A part that is final keeps its identity, so later parts do not draw it again.
  const kept = useRef({ key: "", found });
  const { reply: had, error: failed, rough } = kept.current.found;
  if (kept.current.key !== key || rough || !(had || failed)) kept.current = { key, found };
  const { reply } = kept.current.found;
  const error = useAfterTyping(kept.current.found.error) ?? answer.error;
  const final = Boolean(reply) && !kept.current.found.rough;
  const busy = !final && !error && (answer.busy || Boolean(kept.current.found.error));
  const last = useRef<Answer<R, Asked>["last"]>(undefined);
  if (reply) last.current = { request, reply };
  else if (!busy) last.current = undefined;
  return {
    ...{ reply, final, busy, error },
    done: answer.done,
    failure: final ? undefined : answer.failure,
    last: last.current,
    errorFor: errorFinder(error),
  };
}

function useAfterTyping(error: Fault | undefined): Fault | undefined {
  const [shown, show] = useState<Fault>();
  useEffect(() => error && afterTyping(() => show(error)), [error]);
  return shown === error ? error : undefined;
}

/** Asking Python from a component, so that a reply is always tied to the request that gave it. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { recall, remember } from "../runtime/answers";
import type { AskOptions, ErrorReply, Request } from "../runtime/client";
import type { ReplyTo, RequestFor } from "../runtime/core";
import {
  Handle,
  type HeldKind,
  type HeldReply,
  type HeldRequest,
  type Method,
  type Opening,
} from "../runtime/handle";
import { ask, connection, status } from "../runtime/python";
import { afterTyping, inTurn } from "./pace";
import { visit } from "./router";

export type { Request };

export type FieldError = ErrorReply["error"];

/** How the build asks for the replies to a tool's example. */
export type AskNow = <const Given extends RequestFor>(request: Given) => ReplyTo<Given>;

export interface Answer<R, Asked extends Request = Request> {
  /** The reply to the current request. Until `final`, it is a simulation as it stands. */
  reply: R | undefined;
  final: boolean;
  busy: boolean;
  /** The share of the work that is done. */
  done: number;
  error: FieldError | undefined;
  /** Why there is no reply, when the input is not at fault. */
  failure: string | undefined;
  /** The newest reply, which may be to an earlier request. */
  last: { request: Asked; reply: R } | undefined;
  errorFor(field: string, index?: number): string | undefined;
}

/** The open tool's final reply, or its error reply. */
export const mainReply = signal<unknown>(undefined);

/** Whatever answers in the worker's place. Its replies are current while its `id` stays. */
export interface Holder {
  id: number | string;
  ask: typeof ask;
}

interface Outcome<R> {
  key: string;
  done?: number;
  reply?: R | undefined;
  final?: boolean;
  error?: FieldError;
  failure?: string;
}

/** The answer to `request`. With `after`, the work waits until that answer is final. */
export function useAsk<const Given extends RequestFor>(
  request: Given | null | undefined,
  { after }: { after?: Answer<unknown> | undefined } = {},
): Answer<ReplyTo<Given>, Given> {
  return useAnswer(request, after);
}

/** As `useAsk`, of what the worker holds for `opening` until that changes or the component goes. */
export function useHeld<K extends HeldKind, M extends Method<K>>(
  opening: Opening<K> | null,
  request: HeldRequest<K, M>,
): Answer<HeldReply<K, M> & object> {
  const handle = useMemo(
    () => (opening ? new Handle(connection, opening) : undefined),
    [JSON.stringify(opening)],
  );
  useLayoutEffect(() => () => handle?.close(), [handle]);
  return useAnswer(handle && request, undefined, handle as Holder | undefined);
}

export function useAnswer<R extends object, Asked extends Request = Request>(
  request: object | null | undefined,
  after: Answer<unknown> | undefined,
  holder?: Holder,
): Answer<R, Asked> {
  const key = request ? JSON.stringify(holder ? [request, holder.id] : request) : "";
  const outcome = useOutcome<R>(key, !after || after.final, holder);
  const last = useRef<Answer<R, Asked>["last"]>(undefined);
  const { reply, error, failure, final = false, done = 0 } = outcome;
  const blocked =
    !key || Boolean(error || failure) || Boolean(after && !after.busy && !after.final);
  if (reply) last.current = { request: request as Asked, reply };
  else if (blocked) last.current = undefined;
  return {
    reply,
    final,
    busy: !final && !blocked,
    done,
    error,
    failure,
    last: last.current,
    errorFor: errorFinder(error),
  };
}

export function errorFinder(error: FieldError | undefined): Answer<unknown>["errorFor"] {
  return (field, index) =>
    error?.field === field && (index === undefined || error.index === index)
      ? error.message
      : undefined;
}

function useOutcome<R extends object>(key: string, allowed: boolean, holder?: Holder): Outcome<R> {
  // Not state, so that a new ask can drop the old outcome without a second render.
  const outcome = useRef<Outcome<R>>({ key: "" });
  const [, render] = useState({});
  // Reading this asks again once Python has been loaded after a failure.
  const broken = status.value.state === "failed";
  const current = outcome.current.key === key ? outcome.current : { key };
  const wanted = key !== "" && allowed && !broken && !current.final && !current.error;

  useLayoutEffect(() => {
    if (!wanted) return;
    const controller = new AbortController();
    const report = (news: Omit<Outcome<R>, "key">) =>
      inTurn(() => {
        if (controller.signal.aborted || outcome.current.final) return;
        outcome.current = { key, ...news };
        render({});
      });
    let partial: R | undefined;
    // A player's hand histories stay on the device only if the player saves them.
    const isPrivate = visit.peek().tool === "history";
    const settle = (reply: R) => {
      report({ reply, final: true, done: 1 });
      if (!holder && !isPrivate) void remember(key, reply);
    };
    outcome.current = { key };
    if (current.reply || current.failure) render({});
    if (!holder && status.peek().state === "loading") {
      void recall(key).then(
        (reply) => reply && report({ reply: reply as R, final: true, done: 1 }),
      );
    }
    (holder?.ask ?? ask)<R>(holder ? JSON.parse(key)[0] : JSON.parse(key), {
      signal: controller.signal,
      onProgress: (progress) => {
        partial = progress.partial ?? partial;
        report({ done: progress.done, reply: partial });
      },
    }).then(
      (reply) => (isError(reply) ? afterTyping(() => report(reply)) : settle(reply)),
      (fault) => report({ failure: fault instanceof Error ? fault.message : String(fault) }),
    );
    return () => controller.abort();
  }, [key, wanted]);

  const stranded = broken && key !== "" && !current.final && !current.error;
  return stranded ? { key, failure: "There is no answer until the calculator starts." } : current;
}

/** One reply, for work that a button starts. A view that follows the question uses `useAsk`. */
export function askOnce<const Given extends RequestFor>(
  request: Given,
  options?: AskOptions<ReplyTo<Given>>,
): Promise<ReplyTo<Given> | ErrorReply> {
  return ask(request, options);
}

export function isError(reply: object): reply is ErrorReply {
  return "error" in reply;
}

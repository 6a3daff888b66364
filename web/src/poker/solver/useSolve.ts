/** Solving from a component, and asking for the views of a solve. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { AsTyped, PlanReply, SolvePlanRequest } from "../../runtime/core";
import { type Answer, type Holder, useAnswer, useAsk } from "../../state/ask";
import { findKills, isLarge, mayStartUnasked, room, treeRoom } from "./device";
import { IDLE, type SolveReply, type SolveRequest, solveOf, type View } from "./solve";
import { tidyStored } from "./stored";

export type SolveQuestion = AsTyped<Omit<SolvePlanRequest, "memory">>;

export type Solver = ReturnType<typeof useSolve>;

interface Options {
  /** Solves with no press, where that is safe and the tree is as it was asked for. */
  start?: boolean | ((plan: PlanReply) => boolean);
  after?: Answer<unknown>;
}

/** The device is first looked at with a question, so that other visits take no lock. */
let hasLooked = false;

export function useSolve(
  question: SolveQuestion | null | undefined,
  { start, after }: Options = {},
) {
  if (question && !hasLooked) {
    hasLooked = true;
    void findKills();
    tidyStored().catch(() => {});
  }
  const memory = room.value && treeRoom(room.value);
  // Written out, so that every tool names the same spot alike and can take over its solve.
  const keys = question && ({ game: "holdem", dead: "", ...question } as const);
  const plan = useAsk(keys && memory ? { ask: "solve_plan", ...keys, memory } : null, { after });
  const planned = plan.last?.reply;
  const held = useMemo(() => planned && solveOf(planned), [planned]);
  const starts = plan.reply?.fits && (start instanceof Function ? start(plan.reply) : start);
  useLayoutEffect(() => held?.use(), [held]);
  useLayoutEffect(() => {
    if (starts && plan.reply && !held?.wasStarted && mayStartUnasked(plan.reply)) held?.solve();
  }, [held, starts, plan.reply]);
  return {
    ...(held?.status.value ?? IDLE),
    question: question ?? undefined,
    /** If the tree does not fit this device, the plan is of the nearest that does. */
    plan,
    /** The plan that the solve is of: the last one, while the next is on its way. */
    planned,
    /** Starts, or goes on. With `within`, as far as that share of the pot. */
    solve: (within?: number) => held?.solve(within),
    stop: () => held?.stop(),
    held,
  };
}

/** A view follows the solve as it tightens, and keeps its reply until the next has come. */
export function useSolved<M extends View>(
  { held, standing, state, planned }: Solver,
  request: SolveRequest<M> | null | undefined,
): Answer<SolveReply<M>> {
  const text = JSON.stringify([request, held?.id]);
  // A view that is slower than the measures must be left to finish.
  const asked = useRef({ text, rounds: 0, busy: false });
  const waits = state === "running" && asked.current.busy && asked.current.text === text;
  const rounds = waits ? asked.current.rounds : (standing?.rounds ?? 0);
  const isCostly = request?.ask === "gain" && state === "running" && planned && isLarge(planned);
  const holder = held && ({ id: `${held.id} ${rounds}`, ask: held.ask } as Holder);
  const answer = useAnswer<SolveReply<M> & object>(
    standing && !isCostly ? request : null,
    undefined,
    holder,
  );
  const shown = useRef<{ text: string; reply: typeof answer.reply }>({ text, reply: undefined });
  if (answer.reply || !answer.busy) shown.current = { text, reply: answer.reply };
  asked.current = { text, rounds, busy: answer.busy };
  return { ...answer, reply: shown.current.text === text ? shown.current.reply : undefined };
}

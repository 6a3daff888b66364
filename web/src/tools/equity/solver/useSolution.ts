/** The solve of the question, and what it says of the point on screen. */

import { useEffect, useRef, useState } from "preact/hooks";
import { handOf } from "../../../poker/hand/hand";
import { useSolve, useSolved } from "../../../poker/solver";
import type { ActionReply, PointView } from "../../../runtime/core";
import { afterTyping } from "../../../state/pace";
import type { Bench } from "../bench/useBench";
import type { Study } from "../study";
import { colorsOf } from "./looks";
import type { Solve } from "./question";
import { sizeKeys } from "./sizes";
import { stepsBefore } from "./walking";

export interface Option extends ActionReply {
  /** Its size as a hand takes it, and the whole action as a line does. */
  typed: string;
  text: string;
  color: string;
}

export type Solution = NonNullable<ReturnType<typeof useSolution>>;

export function optionsOf({ actions, sizes }: PointView): Option[] {
  const colors = colorsOf(actions);
  return actions.map((action, at) => {
    const typed = sizes[at] ?? "";
    return { ...action, typed, text: `${action.move} ${typed}`.trim(), color: colors[at] ?? "" };
  });
}

/** Nothing, unless a solve is on screen. It lasts while an earlier street is looked at. */
export function useSolution(study: Study, bench: Bench) {
  const { question, solving, cursor, isSolved } = study;
  const { game, board, dead, solve } = question;
  const spot = study.isSolving ? solving.last?.reply : undefined;
  const actions = question.actions.map(({ hands: _, ...action }) => action);
  const given = spot && {
    ...{ players: spot.players, board, game, dead, street: spot.street },
    hand: { ...handOf(question), actions, at: null },
    ...(solve.cards && { cards: solve.cards }),
    ...(solve.sizes && { sizes: sizeKeys(solve.sizes) }),
    ...(spot.locks.length > 0 && { locks: spot.locks }),
  };
  // A flop takes a while, so an edit waits for a press. A link or a lock is one.
  const [isAsked, ask] = useState(true);
  useEffect(() => ask(true), [bench.solves]);
  const starts = isAsked || spot?.street !== "flop";
  const isTyping = useIsTyping(JSON.stringify(given)) && spot?.street !== "river";
  const solver = useSolve(given, { start: starts && !isTyping, after: solving });
  const { state, standing, plan } = solver;
  // The last point stays until it is known whether a new solve starts, so a stroke can go on.
  const [offered, offer] = useState(solver.held);
  useEffect(() => {
    if (!isTyping) offer(solver.held);
  }, [solver.held, isTyping]);
  const isStarting = starts && offered !== solver.held;
  const within = Number(solve.within) / 100;
  useEffect(() => {
    if (plan.reply && state !== "idle") ask(false);
  }, [state, plan.reply]);
  useEffect(() => {
    if (state === "solved" && standing && standing.share > within) solver.solve(within);
  }, [state, within, solver.held]);

  const steps = spot?.line ?? [];
  const line = steps.slice(0, stepsBefore(steps, cursor)).map(({ text }) => text);
  const asked = useSolved(solver, isSolved ? { ask: "point", line } : null);
  const isPlanning = solving.busy || plan.busy;
  const isAwaited = isPlanning || isStarting || asked.busy || (state === "running" && !standing);
  const last = useRef<PointView>(undefined);
  if (asked.reply || !isAwaited || !isSolved) last.current = asked.reply;
  const point = last.current;
  const seats = spot?.ranges.map(({ seat }) => seat) ?? [];
  const seat = seats[point?.player ?? -1];
  useEffect(() => {
    if (seat !== undefined) bench.set({ seat });
  }, [seat, point?.line.join()]);

  const isLocked = Boolean(solver.planned?.opening.locks?.length);
  const gain = useSolved(
    solver,
    isSolved && isLocked && state !== "running" ? { ask: "gain" } : null,
  );
  const options = point ? optionsOf(point) : [];
  // A review judges the hero's hand, so that both withhold the same verdicts. Any action will do.
  const [first, other] = options;
  const own = useSolved(
    solver,
    asked.reply?.chance && first && other && solve.cards && seat === question.hero
      ? {
          ask: "review",
          line: [...line, first.text],
          player: seats.indexOf(seat),
          cards: solve.cards,
          rakes: solver.planned?.rakes ?? [],
        }
      : null,
  );
  if (!spot || !isSolved) return undefined;
  return {
    ...{ solver, spot, steps, line, point, gain, seats },
    street: spot.street as Solve["street"],
    locks: solve.locks,
    /** Whose turn it is, and their actions. */
    seat,
    options,
    /** The hero's own hand, where it has a choice. */
    own: own.reply?.decisions.at(-1),
    optionsOf: (one: number) => (one === seat ? options : []),
    /** Whether `point` is of the question as it stands. */
    isFresh: Boolean(asked.reply && solving.reply),
    isAwaited: isAwaited || own.busy,
    // The plan adds a size that the tree lacks, so an error about the line waits for it.
    error: plan.error ?? (isPlanning ? undefined : asked.error),
    failure: plan.failure ?? asked.failure,
    rangeOf: (seat: number) => point?.players[seats.indexOf(seat)] ?? undefined,
    /** With `now`, a flop is solved again with no further press. */
    change(
      part: Partial<Solve> | ((solve: Solve) => Partial<Solve>),
      now = false,
      gesture?: object,
    ) {
      if (now) ask(true);
      const street = spot.street as Solve["street"];
      study.change(({ solve }) => {
        const changed = part instanceof Function ? part(solve) : part;
        return { solve: { ...solve, street, ...changed } };
      }, gesture);
    },
  };
}

/** Each key of a range would otherwise start workers of its own. */
function useIsTyping(text: string): boolean {
  const [settled, settle] = useState(text);
  const latest = useRef(text);
  latest.current = text;
  useEffect(() => afterTyping(() => settle(latest.current)), [text]);
  return settled !== text;
}

import { useLayoutEffect, useState } from "preact/hooks";
import { useSolve, useSolved } from "../../../poker/solver";
import type { ReviewSpotReply } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import type { Question } from "../question";

export type Start = ReviewSpotReply["street"];
export type Reviewed = ReturnType<typeof useReview>;

/** Solves from where the user chose, or else from the first street that this device has room for. */
export function useReview({ text, terms, review: chosen }: Question, streets: readonly Start[]) {
  const [skipped, setSkipped] = useState({ text, count: 0 });
  const given = [...streets, /^\d+$/.exec(chosen)?.[0]].find((start) => start === chosen);
  const count = !given && skipped.text === text ? skipped.count : 0;
  const start = given ?? streets[count] ?? "flop";
  const asked = useAsk({ ask: "review_spot", text, start });
  const spot = asked.reply && { ...asked.reply, hand: { ...asked.reply.hand, ...terms } };
  const mayMoveOn = !given && count + 1 < streets.length;
  const solver = useSolve(
    spot && {
      players: spot.players,
      board: spot.board,
      cards: spot.cards,
      hand: spot.hand,
      street: spot.street,
      ...(spot.locks.length > 0 && { locks: spot.locks }),
    },
    { start: ({ cut }) => !(cut && mayMoveOn) },
  );
  const { plan, planned } = solver;
  const movesOn = mayMoveOn && Boolean(plan.errorFor("sizes") || plan.reply?.cut);
  useLayoutEffect(() => {
    if (movesOn) setSkipped({ text, count: count + 1 });
  }, [movesOn, text, count]);
  const review = useSolved(
    solver,
    spot &&
      plan.reply &&
      planned && {
        ask: "review",
        line: planned.line,
        player: planned.seats.indexOf(0),
        cards: spot.cards,
        skip: spot.locks.length,
        rakes: planned.rakes,
      },
  );
  const isFromAction = !streets.some((street) => street === start);
  return { streets, start, isFromAction, tooLarge: count > 0, asked, spot, solver, review };
}

import { undoable } from "../../../state/undo";
import { Button, capitalised, Inputs, seriesColor } from "../../../ui";
import { MarkChips } from "../line/MarkChips";
import type { Marks } from "../line/marks";
import type { SolvedParts } from "../parts";
import { bluffingPoint, isOutdated, lockAt, lockOutBluffs } from "./locks";
import type { Lock } from "./question";

/** The locks, and the ways to make one. */
export function WhatIf(parts: SolvedParts) {
  const { study, solution } = parts;
  const bluffing = solution.point?.chance ? bluffingPoint(solution) : undefined;
  const isOffered = bluffing && !lockAt(solution, bluffing.line)?.made_for;
  return (
    <Inputs>
      {isOffered && (
        <Button
          aria-disabled={!solution.isFresh}
          onClick={() => solution.isFresh && lockOutBluffs(study, solution)}
        >
          What if {study.names[bluffing.seat]} never bluffs here?
        </Button>
      )}
      {solution.locks.map((lock, index) => (
        <LockEditor key={lock.line.join()} {...parts} {...{ lock, index }} />
      ))}
      <p class="muted small">
        A lock fixes what some hands do at one point, and the rest of the tree is solved against it.
        To make your own, set the brush to an action. Then paint the grid, or press a class.
      </p>
    </Inputs>
  );
}

function LockEditor({ study, solution, lock, index }: SolvedParts & { lock: Lock; index: number }) {
  const { seat, line, marks, made_for } = lock;
  const { error, spot, change, locks } = solution;
  const title = `${study.names[seat]}, ${line[0] ? `after ${line.join(", ")}` : "first to act"}`;
  const fault = error?.field === "locks" && spot.sources[error.index ?? -1] === index;

  function remove(gone: Marks<string>) {
    const left = marks.filter((mark) => !gone.includes(mark));
    const stays = left.some(({ weight }) => weight > 0);
    const kept = stays ? locks.with(index, { ...lock, marks: left }) : locks.toSpliced(index, 1);
    change({ locks: kept }, true, {});
    if (!stays) undoable("Removed the lock.");
  }

  return (
    <section class="stack tighter step" aria-label={title} style={{ "--seat": seriesColor(seat) }}>
      <div class="row spread step-head">
        <h3 class="solved-lock">{title}</h3>
        <Button class="quiet small" onClick={() => remove(marks)}>
          Remove the lock
        </Button>
      </div>
      {fault && <p class="field-error">{error.message}</p>}
      {!spot.sources.includes(index) && study.solving.reply && (
        <p class="muted small">
          {isOutdated(lock, solution)
            ? "It was made for other cards or ranges, so it is left out. Ask again at its point."
            : "It has no hand on this board, so it changes nothing."}
        </p>
      )}
      {made_for ? (
        <p class="small">
          Never bluffs: no hand with under 50% equity bets, and the others bet as they did.
        </p>
      ) : (
        [...new Set(marks.map(({ group }) => group))].map((action) => (
          <div key={action} class="row">
            <b class="small">{capitalised(action)}</b>
            <MarkChips
              marks={marks.filter(({ group }) => group === action)}
              game={study.game}
              of={action}
              onRemove={remove}
            />
          </div>
        ))
      )}
    </section>
  );
}

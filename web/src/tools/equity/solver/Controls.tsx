/** Starting, stopping and closing a solve, and the buttons that walk it. */

import { RunButton, SolveNotice } from "../../../poker/solver";
import { undoable } from "../../../state/undo";
import { Button, capitalised, IconButton, mode, Progress, seriesColor } from "../../../ui";
import { isAfter, nextStreet } from "../line/steps";
import { shortName } from "../line/words";
import type { Parts, SolvedParts } from "../parts";
import { liveSeats } from "../study";
import { NO_SOLVE } from "./question";
import { asTyped } from "./sizes";
import { take, takenStep } from "./walking";
import { labelOf, often } from "./words";

/** It shows while there is a pot to play for after the flop. What else it needs, its error says. */
export function SolveButton(parts: Parts) {
  const { study, bench } = parts;
  const { question, street, betting, solveFault } = study;
  if (solveFault) return <Close {...parts} />;
  if (street === "preflop" || !betting.last?.reply.pot) return null;
  if (!study.twoCards || liveSeats(study).length > 2) return null;
  const isPlayed = study.steps.some((step) => step.street === street && step.move);
  if (betting.last.reply.stack === 0 && !isPlayed) return null;

  const solve = () => {
    const { solve: old } = question;
    study.change({ solve: { ...NO_SOLVE, cards: old.cards, within: old.within, street } }, {});
    bench.set({ tool: undefined, solves: bench.solves + 1, view: undefined, lit: undefined });
    if (old.sizes || old.locks[0]) undoable(`Replaced the ${old.street}'s sizes and locks.`);
  };

  return (
    <Button class="small primary" onClick={solve}>
      Solve
    </Button>
  );
}

function Close({ study: { question, change, dealt }, solution }: Parts) {
  const { sizes, locks, cards } = question.solve;

  function close() {
    if (solution?.solver.held) solution.solver.held.isDismissed = true;
    change({ solve: { ...NO_SOLVE, cards, street: dealt === "river" ? "off" : "" } }, {});
    if (sizes || locks[0]) undoable("Closed the solve, with its sizes and locks.");
  }

  return <IconButton icon="close" label="Close the solve" small onClick={close} />;
}

export function RunButtons(parts: SolvedParts) {
  const { solver, isAwaited } = parts.solution;
  const { state, plan } = solver;
  return (
    <>
      {(state !== "idle" || (plan.reply?.fits && !isAwaited)) && <RunButton solver={solver} />}
      {/* Always there, or it would come under a finger that is about to press Stop. */}
      <span class="unless-locked">
        <Close {...parts} />
      </span>
    </>
  );
}

export function SolvedButtons(parts: SolvedParts) {
  const { study, solution } = parts;
  const { seat, options, isFresh, point } = solution;
  if (seat === undefined)
    return point?.cards[0] ? (
      <OnButton {...parts} />
    ) : (
      <p class="solved-gap muted">{point && "Press an earlier action to go back."}</p>
    );
  const taken = takenStep(solution)?.text;
  return (
    <fieldset class="line-buttons solved-buttons" aria-label={`${study.names[seat]} to act`}>
      <span class="equity-name" style={{ "--seat": seriesColor(seat) }} aria-hidden="true">
        {shortName(study, seat)}
      </span>
      {options.map((option, at) => (
        <Button
          class="small"
          key={at}
          style={{ "--group": option.color }}
          title={option.size}
          aria-pressed={taken === undefined ? undefined : taken === option.text}
          aria-disabled={!isFresh}
          disabled={mode.value.locked}
          onClick={() => isFresh && take(study, solution, seat, option)}
        >
          {labelOf(option, study.question.currency)}
          {point?.chance ? <b> {often(option.frequency)}</b> : null}
        </Button>
      ))}
    </fieldset>
  );
}

function OnButton({ study, bench }: SolvedParts) {
  const street = nextStreet(study.street) ?? "river";
  const isDealt = !isAfter(street, study.dealt);
  return (
    <span class="solved-gap">
      <Button
        class="small"
        onClick={() =>
          isDealt ? study.goTo({ street, start: true }) : bench.set({ view: "next" })
        }
      >
        {isDealt ? `On to the ${street}` : `Choose the ${street}`}
      </Button>
    </span>
  );
}

/** Why there is no answer, with the way to one, and how far the work is. */
export function SolveState({ study, bench, solution }: Parts) {
  const { solveFault, betting } = study;
  if (!solution) {
    const isShown = solveFault && !betting.error;
    return isShown ? <p class="row line-row field-error">Not solved. {solveFault}</p> : null;
  }
  const { solver, error, failure, change } = solution;
  const { plan, state, done } = solver;
  const nearest = plan.reply?.fits === false ? plan.reply : undefined;
  const view = error?.field === "locks" ? "groups" : "sizes";
  return (
    <>
      {state === "running" && <Progress done={done} label="Solving" />}
      {(error ?? failure) && (
        <p class="row line-row field-error" role="alert">
          Not solved. {error?.message ?? failure}
          {["locks", "sizes"].includes(error?.field ?? "") && bench.view !== view && (
            <Button class="small" onClick={() => bench.set({ view })}>
              {capitalised(`go to the ${error?.field}`)}
            </Button>
          )}
        </p>
      )}
      {nearest && (
        <p class="row line-row solved-offer" role="alert">
          These sizes need more memory than this device can give. The nearest that fit:{" "}
          {nearest.tree}
          <Button
            class="small primary unless-locked"
            onClick={() => change({ sizes: asTyped(nearest.sizes) }, true, {})}
          >
            Solve with those
          </Button>
        </p>
      )}
      <SolveNotice solver={solver} />
    </>
  );
}

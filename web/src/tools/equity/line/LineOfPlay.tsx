import { useLayoutEffect, useRef } from "preact/hooks";
import { STREETS, type Street } from "../../../poker/hand/hand";
import { wholePercent } from "../../../poker/spot/words";
import { BOARD_SIZE } from "../../../runtime/core";
import { Cards, capitalised, mode, percent, seriesColor } from "../../../ui";
import { dealAtRandom } from "../inputs/BoardField";
import type { Parts } from "../parts";
import { rangeSeats, type Study } from "../study";
import { isAfter, type Step } from "./steps";
import { handsInWords, moveInWords, shortName, stepTitle, whySkipped } from "./words";
import "./line.css";

/** The streets and their actions. Choosing one shows the whole screen as it stands there. */
export function LineOfPlay(parts: Parts) {
  const { study } = parts;
  const row = useRef<HTMLUListElement>(null);
  const here = study.steps.filter(
    ({ street, action }) => street === study.street && (action !== undefined || !study.isSolved),
  );
  useLayoutEffect(() => {
    const list = row.current;
    const chosen = list?.querySelector<HTMLElement>("[aria-pressed=true]")?.parentElement;
    list?.scrollTo({ left: chosen ? chosen.offsetLeft - list.clientWidth / 3 : list.scrollWidth });
  }, [study.street, study.cursor.at, here.length]);
  return (
    <ol class="panel line" aria-label="Line of play">
      {STREETS.map((street) => (
        <li key={street} aria-current={street === study.street ? "step" : undefined}>
          <StreetButton {...{ study, street }} />
          {street === study.street && here.length > 0 && (
            <ul class="line-steps" ref={row}>
              {here.map((step, at) => (
                <StepChip key={at} {...parts} step={step} />
              ))}
            </ul>
          )}
        </li>
      ))}
    </ol>
  );
}

function StreetButton({ study, street }: { study: Study; street: Street }) {
  const { streets, question } = study;
  const ahead = STREETS.indexOf(street) - STREETS.indexOf(study.dealt);
  const seat = study.names[question.hero] ? question.hero : 0;
  const figure = ahead <= 0 && !study.isSolved && streets.last?.reply[street]?.[seat];
  const steps = study.steps.filter((step) => step.street === street);
  const said = steps.map((step) =>
    step.action === undefined
      ? `${shortName(study, step.seat)} narrows`
      : moveInWords(study, step, true),
  );
  // A solve has no equity by street, so a street without actions would be an empty box.
  const isBare =
    study.isSolved && !steps.some(({ action }) => action !== undefined || street !== study.street);
  const last = BOARD_SIZE[street];
  const cards = study.reading.board.slice(street === "flop" ? 0 : last - 1, last);
  const solvedFrom = study.solving.last?.reply.street ?? "river";

  function open() {
    if (ahead === 1 && street !== "preflop") void dealAtRandom(study, street);
    else if (study.isSolving && !isAfter(solvedFrom, street)) study.goTo({ street, start: true });
    else study.goTo({ street, at: heroDecision(study, street) });
  }

  if (ahead > 1) return <span class="line-street">{capitalised(street)}</span>;
  return (
    <button
      type="button"
      class="line-street"
      data-skipped={steps.some((step) => whySkipped(study, step)) || undefined}
      disabled={ahead === 1 && mode.value.locked}
      onClick={open}
    >
      <b>{capitalised(street)}</b>{" "}
      {ahead === 1 && <span class="line-deal unless-locked">Deal</span>}
      {figure && (
        <span
          class={streets.reply ? "line-equity" : "line-equity stale"}
          title={`${study.names[seat]}'s equity as the street ends`}
        >
          {percent(figure.equity, figure.stderr !== undefined)}
        </span>
      )}
      {street !== study.street && said[0] && <span class="line-summary"> {said.join(", ")}</span>}
      {isBare && (
        <span class="line-summary" aria-hidden="true">
          {cards[0] && <Cards cards={cards} size="small" />}
          {street === "preflop" && "Starting ranges"}
        </span>
      )}
    </button>
  );
}

/** With a hero whose cards are known, a street opens on their decision, above all at a bet. */
function heroDecision(study: Study, street: Street): number | undefined {
  const { question, reading, steps } = study;
  if (reading.players[question.hero]?.kind !== "hand") return undefined;
  const actions = steps.filter((step) => step.street === street && step.action !== undefined);
  const own = actions.filter(({ seat }) => seat === question.hero);
  const last = actions.at(-1);
  const isOpen = last && last.seat !== question.hero && study.playedAt(last)?.folds_needed != null;
  if (isOpen) return undefined;
  return (own.findLast((step) => study.playedAt(step)?.faces_bet) ?? own.at(-1))?.action;
}

function StepChip({ study, bench, step }: Parts & { step: Step }) {
  const { seat, street, action } = step;
  const isMarked = step.marks.length > 0 && !study.isSolved;
  const result = isMarked ? study.resultAt(step) : undefined;
  const skipped = isMarked && whySkipped(study, step);
  const hands = isMarked ? handsInWords(study, step) : "";
  const chosen = action !== undefined && action === study.cursor.at;
  const faulty = action !== undefined && study.betting.errorFor("actions", action);

  function choose() {
    study.goTo({ street, at: chosen ? undefined : action });
    if (chosen || study.isSolved || !(rangeSeats(study).includes(seat) || result)) return;
    const view = action === undefined || skipped ? "groups" : bench.view;
    bench.set({ seat, view, group: bench.group ?? "keep", heat: false });
  }

  return (
    <li style={{ "--seat": seat < study.names.length ? seriesColor(seat) : "var(--line-strong)" }}>
      <button
        type="button"
        title={stepTitle(study, step) + (hands && ` with ${hands}`)}
        aria-pressed={action === undefined ? undefined : chosen}
        data-ahead={study.isAhead(step) || undefined}
        data-fault={Boolean(skipped || faulty) || undefined}
        onClick={choose}
      >
        <span class="line-who">{shortName(study, seat)}</span> {moveInWords(study, step)}{" "}
        {result && (
          <span class="line-kept">
            {skipped ? "(marks skipped)" : `${wholePercent(result.kept, false)}%`}
          </span>
        )}
      </button>
    </li>
  );
}

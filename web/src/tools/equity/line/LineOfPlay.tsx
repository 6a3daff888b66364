import { undoable } from "../../../state/undo";
import { Icon, percent, seriesColor } from "../../../ui";
import { mode } from "../../../ui/mode";
import { dealAtRandom } from "../inputs/BoardField";
import type { Parts } from "../parts";
import type { Study } from "../study";
import { STREETS, type Step } from "./steps";
import { stepInWords, titled } from "./words";
import "./line.css";

/** The four streets, each with its equity and its steps. Choosing one shows the spot there. */
export function LineOfPlay(parts: Parts) {
  const { study } = parts;
  return (
    <ol class="panel line" aria-label="Line of play">
      {STREETS.map((street, at) => {
        const ahead = at - STREETS.indexOf(study.dealt);
        const first = ahead <= 0 && study.streets.last?.reply[street]?.[0];
        const deal = () => street !== "preflop" && dealAtRandom(study, street);
        return (
          <li key={street} aria-current={street === study.street ? "step" : undefined}>
            <button
              type="button"
              class="line-street"
              disabled={ahead > 1 || (ahead === 1 && mode.value.locked)}
              onClick={() => (ahead === 1 ? deal() : study.showStreet(street))}
            >
              <b>{titled(street)}</b>{" "}
              {ahead === 1 && <span class="line-deal unless-locked">Deal</span>}
              {first && (
                <span
                  class={study.streets.reply ? undefined : "stale"}
                  title={`${study.names[0]}'s equity`}
                >
                  {percent(first.equity, first.stderr !== undefined)}
                </span>
              )}
            </button>
            <ul class="line-steps">
              {study.question.line
                .filter((step) => step.street === street)
                .map((step) => (
                  <StepChip key={step.seat} {...parts} step={step} />
                ))}
            </ul>
          </li>
        );
      })}
    </ol>
  );
}

export function removeStep(study: Study, step: Step): void {
  study.changeStep(step, () => ({ marks: [] }));
  undoable(`Removed ${study.names[step.seat]}'s ${step.street} step.`);
}

function StepChip({ study, bench, step }: Parts & { step: Step }) {
  const result = study.resultAt(step);
  const whose = `${study.names[step.seat]}'s ${step.street} step`;
  const words = stepInWords(result ?? step, study.game);
  const outcome =
    result &&
    {
      applied: `${Math.round(100 * result.kept)}%`,
      waiting: "waits",
      empty: "no hands",
    }[result.status];

  function edit() {
    study.showStreet(step.street);
    bench.set({ view: "groups", seat: step.seat, heat: false });
  }

  return (
    <li style={{ "--seat": seriesColor(step.seat) }} data-status={result?.status}>
      <button type="button" title={`${whose}: ${words}`} onClick={edit}>
        <span class="visually-hidden">Edit {whose}: </span>
        <span class="line-words">{titled(words)}</span> <span class="line-kept">{outcome}</span>
      </button>
      <button
        type="button"
        class="line-remove unless-locked"
        aria-label={`Remove ${whose}`}
        onClick={() => removeStep(study, step)}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

import { undoable } from "../../../state/undo";
import { Icon, percent, seriesColor } from "../../../ui";
import { mode } from "../../../ui/mode";
import { dealAtRandom } from "../inputs/BoardField";
import type { Parts } from "../parts";
import type { Table } from "../table";
import { STREETS, type Step } from "./steps";
import { useStreetEquities } from "./useStreetEquities";
import { stepInWords, titled } from "./words";
import "./line.css";

/** The four streets, each with its equity and its steps. Choosing one shows the spot there. */
export function LineOfPlay(parts: Parts) {
  const { table } = parts;
  const equities = useStreetEquities(table);
  return (
    <ol class="panel line" aria-label="Line of play">
      {STREETS.map((street, at) => {
        const ahead = at - STREETS.indexOf(table.dealt);
        const first = equities.of(street)?.[0];
        const deal = () => street !== "preflop" && dealAtRandom(table, street);
        return (
          <li key={street} aria-current={street === table.street ? "step" : undefined}>
            <button
              type="button"
              class="line-street"
              disabled={ahead > 1 || (ahead === 1 && mode.value.locked)}
              onClick={() => (ahead === 1 ? deal() : table.showStreet(street))}
            >
              <b>{titled(street)}</b>{" "}
              {ahead === 1 && <span class="line-deal unless-locked">Deal</span>}
              {first && (
                <span
                  class={first.stale ? "stale" : undefined}
                  title={`${table.names[0]}'s equity`}
                >
                  {percent(first.equity, first.stderr !== undefined)}
                </span>
              )}
            </button>
            <ul class="line-steps">
              {table.question.line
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

export function removeStep(table: Table, step: Step): void {
  table.changeStep(step, () => ({ marks: [] }));
  undoable(`Removed ${table.names[step.seat]}'s ${step.street} step.`);
}

function StepChip({ table, bench, step }: Parts & { step: Step }) {
  const result = table.resultAt(step);
  const whose = `${table.names[step.seat]}'s ${step.street} step`;
  const words = stepInWords(step, table.game);
  const outcome =
    result &&
    {
      applied: `${Math.round(100 * result.kept)}%`,
      waiting: "waits",
      empty: "no hands",
    }[result.status];

  function edit() {
    table.showStreet(step.street);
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
        onClick={() => removeStep(table, step)}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

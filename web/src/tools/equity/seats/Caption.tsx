/** What stands under a seat's grid. */

import { Status } from "../../../poker/range/Status";
import type { EditedRange } from "../../../poker/range/useRange";
import { wholePercent } from "../../../poker/spot/words";
import { HeatLegend, percent, plural, Term } from "../../../ui";
import { groupColor, groupLabel, stepTitle, whySkipped } from "../line/words";
import type { Parts } from "../parts";
import type { Study } from "../study";

const MODEL_WRITTEN =
  "A language model wrote this range for six-handed Hold'em at about 100 big blinds. " +
  "No solver checked it, so change it to fit your game.";

/** A line on whatever the grid shows. */
export function Caption(props: Parts & { seat: number; range: EditedRange }) {
  const { study, bench, chips, seat, range } = props;
  const { name = "", label, meaning } = bench.lit ?? {};
  const lit = study.holds.last?.reply[seat]?.classes[name]?.combos;
  if (lit) {
    return (
      <p class="seat-caption">
        {label}: {plural(lit.length, "combo")} lit. {bench.narrow && meaning}
      </p>
    );
  }
  if (bench.view === "price" && chips.gains?.seat === seat) {
    return <div class="seat-caption">{chips.gains.legend}</div>;
  }
  if (bench.heat) {
    return (
      <div class="seat-caption">
        Equity <HeatLegend />
      </div>
    );
  }
  const { left } = study.line.last?.reply.seats[seat] ?? {};
  const skipped = study.steps.findLast((step) => step.seat === seat && whySkipped(study, step));
  return (
    <>
      {left ? (
        <p class={study.line.reply ? "seat-caption" : "seat-caption stale"} role="status">
          {leftInWords(left)}
        </p>
      ) : (
        <Status {...range} />
      )}
      {skipped && (
        <p class="field-error">
          The {skipped.street} marks of “{stepTitle(study, skipped)}” are skipped.{" "}
          {whySkipped(study, skipped)}
        </p>
      )}
    </>
  );
}

export function leftInWords({ weight, share }: { weight: number; share: number }): string {
  return `${plural(weight, "combo")} left, ${percent(share)} of the starting range`;
}

/** The colours of the groups that the grid shows, or else where its range came from. */
export function Legend({ study, seat }: { study: Study; seat: number }) {
  const place = study.places[seat];
  const result = place && !study.isAhead(place) ? study.resultAt(place) : undefined;
  const groups = result?.status === "applied" && result.marks.length > 0 ? result.groups : [];
  if (groups.some(({ name }) => name !== "keep")) {
    return (
      <ul class="seat-legend">
        {groups.map(({ name, share }) => (
          <li key={name} style={{ "--group": groupColor(name) }}>
            {groupLabel(name)} {wholePercent(share, false)}%
          </li>
        ))}
      </ul>
    );
  }
  if (!study.line.last?.reply.seats[seat]?.model_written) return null;
  return (
    <p class="seat-legend">
      <Term means={MODEL_WRITTEN}>Rough, model-written range</Term>
    </p>
  );
}

import { money } from "../../../poker/price/amounts";
import { wholePercent } from "../../../poker/spot/words";
import { useMainReply } from "../../../state/Result";
import { seriesColor } from "../../../ui";
import type { Study } from "../study";
import type { Solution } from "./useSolution";
import { standingInWords, worth } from "./words";
import "./solver.css";

/** What each range is worth at the point on screen, and how near the solve is. */
export function Values({ study, solution }: { study: Study; solution: Solution }) {
  const { point, seats, solver, isFresh, isAwaited } = solution;
  const { currency } = study.question;
  const { pot, stack } = point ?? study.betting.last?.reply ?? {};
  useMainReply(study.answer);
  const players = seats.toSorted().map((seat) => {
    const { value, equity } = (point?.chance && solution.rangeOf(seat)?.all) || {};
    return { seat, value, equity };
  });
  return (
    <div class="result solved-values" aria-busy={isAwaited || solver.state === "running"}>
      <div class={point && !isFresh ? "stack stale" : "stack"}>
        <ol class="bench-shares">
          {players.map(({ seat, value, equity }) => (
            <li key={seat} class="equity-share" style={{ "--seat": seriesColor(seat) }}>
              <strong title="What this range wins from here, on average">
                {value === undefined ? "–" : worth(value, solution)}
              </strong>
              <span>
                <span class="equity-name">{study.names[seat]}</span>
                {equity !== undefined && <span>{wholePercent(equity, false)}% equity</span>}
              </span>
            </li>
          ))}
        </ol>
        <span class="meter bench-meter" aria-hidden="true">
          {players.map(({ seat, value = 0 }) => (
            <span
              key={seat}
              style={{ flex: Math.max(0, value) * 1e3, background: seriesColor(seat) }}
            />
          ))}
        </span>
      </div>
      <p class="bench-point">
        <span class="solved-standing" data-state={solver.state}>
          <b>{standingInWords(solution)}</b>
          {solver.standing && <span> of the pot</span>}
        </span>
        {pot ? (
          <span class="solved-pot">
            Pot <b>{money(pot, currency)}</b> Stack <b>{money(stack ?? 0, currency)}</b>
          </span>
        ) : null}
      </p>
    </div>
  );
}

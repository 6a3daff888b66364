import { OutsReport } from "../../../poker/outs/OutsReport";
import { Result } from "../../../state/Result";
import { GAMES, seriesColor } from "../../../ui";
import { usePart } from "../replies";
import { liveSeats, type Study } from "../study";

export function hasOuts({ street }: Study): boolean {
  return street === "flop" || street === "turn";
}

export function Outs({ study, seat }: { study: Study; seat: number }) {
  const outs = usePart(study.whole, "outs", study.request);
  if (!liveSeats(study).includes(seat)) return null;
  if (!hasOuts(study)) return <p class="muted small">Outs are counted on the flop and the turn.</p>;
  // A second simulation would differ a little from the headline.
  const { equity, stderr = 0 } = study.answer.reply?.players[seat] ?? {};
  const shown = outs.reply && equity !== undefined ? { equity, stderr } : {};
  const { hiLo } = GAMES[study.game];
  return (
    <Result answer={outs}>
      {(all) => all[seat] && <OutsReport outs={{ ...all[seat], ...shown }} hiLo={hiLo} />}
    </Result>
  );
}

/** The outs of each player who holds a hand or a range, side by side. */
export function AllOuts({ study }: { study: Study }) {
  if (!hasOuts(study)) return null;
  const seats = liveSeats(study).filter((seat) => study.reading.players[seat]?.kind !== "empty");
  return (
    <div class="columns ahead-all-outs">
      {seats.map((seat) => (
        <section key={seat} class="stack" aria-label={`${study.names[seat]}'s outs`}>
          <h3 class="equity-name" style={{ "--seat": seriesColor(seat) }}>
            {study.names[seat]}
          </h3>
          <Outs {...{ study, seat }} />
        </section>
      ))}
    </div>
  );
}

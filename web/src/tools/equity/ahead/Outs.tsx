import { OutsReport } from "../../../poker/outs/OutsReport";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { GAMES, seriesColor } from "../../../ui";
import { opponents, type Table } from "../table";

export function hasOuts({ street }: Table): boolean {
  return street === "flop" || street === "turn";
}

export function Outs({ table, seat }: { table: Table; seat: number }) {
  const { players, ...spot } = table.request;
  const against = opponents(table, seat);
  const outs = useAsk(
    hasOuts(table) ? { ...spot, ask: "outs", hand: players[seat] ?? "", against } : null,
    { after: table.answer },
  );
  if (!hasOuts(table)) return <p class="muted small">Outs are counted on the flop and the turn.</p>;
  // A second simulation would differ a little from the headline.
  const { equity, stderr } = table.answer.reply?.players[seat] ?? {};
  const shown = outs.reply && equity !== undefined ? { equity, stderr: stderr ?? 0 } : {};
  return (
    <Result answer={outs}>
      {(reply) => <OutsReport outs={{ ...reply, ...shown }} hiLo={GAMES[table.game].hiLo} />}
    </Result>
  );
}

/** The outs of each player who holds a hand, side by side. */
export function AllOuts({ table }: { table: Table }) {
  if (!hasOuts(table)) return null;
  const seats = table.reading.players.flatMap(({ kind }, seat) => (kind === "empty" ? [] : seat));
  return (
    <div class="ahead-all-outs">
      {seats.map((seat) => (
        <section key={seat} class="stack" aria-label={`${table.names[seat]}'s outs`}>
          <h3 class="equity-name" style={{ "--seat": seriesColor(seat) }}>
            {table.names[seat]}
          </h3>
          <Outs {...{ table, seat }} />
        </section>
      ))}
    </div>
  );
}

import { type OutsReply, OutsReport, outsSummary } from "../../../poker/outs/OutsReport";
import { equityRequest } from "../../../poker/spot/spot";
import type { ViewProps } from "../../../poker/spot/view";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { cardsIn, GAMES } from "../../../ui";

export function Outs({ spot, answer, player }: ViewProps) {
  const hasOuts = [3, 4].includes(cardsIn(spot.board).length);
  const { players, ...table } = equityRequest(spot);
  const texts = players as string[];
  const against = texts.filter((_, index) => index !== player);
  const request = { ...table, ask: "outs", hand: texts[player], against };
  const outs = useAsk<OutsReply>(hasOuts ? request : null, { after: answer });
  if (!hasOuts) return <p class="muted">Outs are counted on the flop and on the turn.</p>;
  // A second simulation would differ a little from the equity that is shown above.
  const { equity, stderr } = answer.reply?.players[player] ?? {};
  const shown = outs.reply && equity !== undefined ? { equity, stderr: stderr ?? 0 } : {};
  return (
    <Result answer={outs} announce={outsSummary}>
      {(reply) => <OutsReport outs={{ ...reply, ...shown }} hiLo={GAMES[spot.game].hiLo} />}
    </Result>
  );
}

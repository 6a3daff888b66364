import type { EquityReply } from "../../../poker/spot/reply";
import { equityRequest, playerName } from "../../../poker/spot/spot";
import { equityText, type ViewProps } from "../../../poker/spot/view";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { cardsIn, LineChart, type Point } from "../../../ui";

const STREETS = ["Preflop", "Flop", "Turn", "River"];

/** Every player's equity as the board was dealt. */
export function Streets({ spot, answer }: ViewProps) {
  const board = cardsIn(spot.board);
  // An earlier street has more cards to come, and may be too large to count exactly.
  const method = spot.method === "exact" ? "auto" : spot.method;
  const earlier = (size: number) =>
    size < board.length
      ? equityRequest(spot, { method, board: board.slice(0, size).join("") })
      : null;
  const turn = useAsk<EquityReply>(earlier(4), { after: answer });
  const flop = useAsk<EquityReply>(earlier(3), { after: answer });
  const preflop = useAsk<EquityReply>(earlier(0), { after: answer });
  if (board.length === 0) return <p class="muted">Set a board to follow the equity by street.</p>;

  const streets = [...[preflop, flop, turn].slice(0, board.length - 2), answer];
  const waiting = streets.find((street) => !street.reply) ?? preflop;
  const points = (player: number) =>
    streets.flatMap(({ reply }, x): Point[] => {
      const mine = reply?.players[player];
      return reply && mine ? [[x, mine.equity, equityText(reply.method, mine)]] : [];
    });
  return (
    <Result answer={waiting}>
      {() => (
        <LineChart
          title="Equity street by street"
          xLabel="Street"
          yLabel="Equity"
          formatX={(x) => STREETS[x] ?? ""}
          markX={streets.length - 1}
          series={spot.players.map((_, at) => ({ name: playerName(at), points: points(at) }))}
        />
      )}
    </Result>
  );
}

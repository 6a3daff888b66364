import type { DeckReply, SeatReply } from "../../../runtime/core";
import { LineChart, plural } from "../../../ui";
import { type Lab, SEATS } from "../question/lab";
import { withMargin } from "../values";
import { Assumptions } from "./DeckAnswer";

function likelyInWords({ likely_turn: turn, chances }: SeatReply): string {
  return turn
    ? `the goal is more likely than not by turn ${turn}.`
    : `the goal is still no better than even on turn ${chances.length}.`;
}

function drawsInWords({ hand, draws }: SeatReply, name: string): string {
  const [first = 0, last = first] = [draws[0], draws.at(-1)];
  return `Going ${name}: a hand of ${hand}, ${plural(first, "draw")} on turn 1 and ${last} by turn ${draws.length}.`;
}

/** The chance turn by turn, for both players. */
export function ByTurn({ lab, reply }: { lab: Lab; reply: DeckReply }) {
  const { first, second } = reply.by_turn ?? {};
  if (!first || !second) return null;
  const seats = { first, second };
  const alike = `${[first.hand, first.draws]}` === `${[second.hand, second.draws]}`;
  const series = (alike ? (["first"] as const) : SEATS).map((seat) => ({
    name: alike ? "Going first or second" : `Going ${seat}`,
    seat: seats[seat],
    points: seats[seat].chances.map(
      (value, turn) => [turn + 1, value.float, withMargin(value)] as const,
    ),
  }));
  return (
    <>
      <LineChart
        title="The chance of the goal by each turn"
        xLabel="Turn"
        yLabel="Chance"
        yMax={1}
        markX={Number(lab.turn) || undefined}
        markY={0.5}
        series={series}
      />
      <p class="small">
        {series.map(({ name, seat }) => `${name}, ${likelyInWords(seat)}`).join(" ")}
      </p>
      <Assumptions>{`${drawsInWords(first, "first")} ${drawsInWords(second, "second")} Other rules are as above.`}</Assumptions>
    </>
  );
}

import type { DeckReply, SeatReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { LineChart, plural } from "../../../ui";
import { useGoal } from "../context";
import { isEarly } from "../question/request";
import { point } from "../values";

function likelyInWords({ likely_turn: from, likely_until: until, chances }: SeatReply): string {
  if (!from) return `the chance is not over 50% on any turn up to ${chances.length}.`;
  if (!until) return `the chance is over 50% from turn ${from} on.`;
  const turns = from === until ? `on turn ${from}` : `from turn ${from} to turn ${until}`;
  return `the chance is over 50% ${turns}, and then falls back.`;
}

function drawsInWords({ hand, draws }: SeatReply, name: string): string {
  const [first = 0, last = first] = [draws[0], draws.at(-1)];
  return `Going ${name}: a hand of ${hand}, ${plural(first, "draw")} on turn 1 and ${last} by turn ${draws.length}.`;
}

/** The chosen goal's chance turn by turn, for both players. */
export function ByTurn() {
  const { answers, answer } = useGoal();
  // The goal's own answer says what is wrong.
  if (answers.main.error) return null;
  return <Result answer={answer}>{(reply) => <Turns reply={reply} />}</Result>;
}

function Turns({ reply }: { reply: DeckReply }) {
  const { goal } = useGoal();
  const { first, second } = reply.by_turn ?? {};
  if (!first || !second) return null;
  const alike = `${[first.hand, first.draws]}` === `${[second.hand, second.draws]}`;
  const seats: Record<string, SeatReply> = alike ? { "first or second": first } : { first, second };
  const series = Object.entries(seats).map(([name, seat]) => ({
    name: `Going ${name}`,
    seat,
    points: seat.chances.map((value, turn) => point(turn + 1, value)),
  }));
  const dated = goal.ways.flat().some((condition) => isEarly(condition, goal));
  const rules = dated ? "A condition keeps its own deadline once that has passed." : "";
  return (
    <>
      <LineChart
        title="The chance if the goal were due on each turn"
        xLabel="Turn"
        markX={Number(goal.turn) || undefined}
        markY={0.5}
        series={series}
      />
      <p class="small">
        {series.map(({ name, seat }) => `${name}, ${likelyInWords(seat)}`).join(" ")}
      </p>
      <p class="fine-print">{`${drawsInWords(first, "first")} ${drawsInWords(second, "second")} ${rules}`}</p>
    </>
  );
}

import { Notes } from "../../../poker/spot/Notes";
import { heldCards } from "../../../poker/spot/reading";
import { Result } from "../../../state/Result";
import { Inputs, Notice } from "../../../ui";
import { dealAtRandom } from "../inputs/BoardField";
import type { Parts } from "../parts";
import { opponents } from "../study";
import { Answers } from "./Answers";
import { HoldsTable } from "./HoldsTable";
import "./inside.css";

/** What each player holds on this board, side by side. */
export function Holds(parts: Parts) {
  const { study } = parts;
  const { game, reading, request, before, answer } = study;
  if (answer.error) return <p class="muted">Mend the spot to see what each range holds.</p>;
  if (study.board.length === 0) return <NoBoard {...parts} />;

  const { players: _, ...spot } = request;
  const hands = reading.players.map((one) => (one.kind === "hand" ? one : { ...one, cards: [] }));
  const blockers = (seat: number) => [
    ...reading.dead,
    ...heldCards({ ...reading, players: hands }, seat),
  ];
  // Shares need no equity, and come at once.
  const shares = before.map((hand, seat) => ({
    ask: "holdings" as const,
    game,
    hand,
    board: spot.board,
    dead: blockers(seat).join(""),
  }));
  const equities = before.flatMap((hand, seat) => ({
    ...spot,
    ask: "holdings" as const,
    hand,
    against: opponents(study, seat),
  }));
  return (
    <Answers requests={shares}>
      {(held) => (
        <Answers requests={equities} after={answer}>
          {(against) => {
            const waiting = held.find(({ last }) => !last);
            if (waiting) return <Result answer={waiting}>{() => null}</Result>;
            const fault = against.find(({ error }) => error)?.error;
            return (
              <>
                <HoldsTable {...parts} {...{ held, against }} />
                <Notes notes={against.flatMap(({ reply }) => reply?.notes ?? [])} />
                {fault && <Notice kind="error">{fault.message}</Notice>}
              </>
            );
          }}
        </Answers>
      )}
    </Answers>
  );
}

function NoBoard({ study }: Parts) {
  if (study.dealt !== "preflop") return <p class="muted">Classes of hands begin on the flop.</p>;
  return (
    <Inputs>
      <p class="muted">
        Pick a flop, or type one such as <code>K72r</code>, to see what each range holds on it.
      </p>
      <button type="button" class="button" onClick={() => dealAtRandom(study, "flop")}>
        Deal a flop
      </button>
    </Inputs>
  );
}

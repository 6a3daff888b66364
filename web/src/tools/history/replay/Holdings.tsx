import { HandField } from "../../../poker/spot/HandField";
import { heldCards, useReading } from "../../../poker/spot/reading";
import type { MomentReply } from "../../../runtime/core";
import { Button, Checkbox, Inputs } from "../../../ui";
import type { Replay } from "./useAnswers";

/** What each player in the answer holds. Any of it can be replaced by a range. */
export function Holdings({
  now,
  question,
  answers: { answer },
  onChange,
}: Replay & { now: MomentReply }) {
  const { game, board, dead } = now.equity;
  // What is being typed shows at once, ahead of the core's reply.
  const players = now.players.map((one) => ({
    ...one,
    holding: question.ranges[one.number] ?? one.holding,
  }));
  const { ranges } = question;
  const reading = useReading({ game, players: players.map(({ holding }) => holding) });
  return (
    <Inputs>
      <div class="columns" style={{ "--least": "26rem" }}>
        {players.map(({ name, number, holding }, seat) => (
          <HandField
            key={number}
            {...{ game, board, dead }}
            label={name}
            randomIfEmpty={now.about === "equity"}
            text={holding}
            used={heldCards(reading, seat)}
            error={answer.errorFor(
              "players",
              now.about === "equity" ? seat : now.hand.names.indexOf(name),
            )}
            after={answer}
            onChange={(text, gesture) =>
              onChange({ ranges: { ...ranges, [number]: text } }, gesture)
            }
          />
        ))}
      </div>
      {now.folded.length > 0 && (
        <Checkbox
          label={`Count the folded cards that were seen as dead: ${now.folded.join(" ")}`}
          value={question.dead}
          onChange={(dead) => onChange({ dead })}
        />
      )}
      {Object.keys(ranges).length > 0 && (
        <Button class="small" onClick={() => onChange({ ranges: {} })}>
          Go back to the history's cards
        </Button>
      )}
    </Inputs>
  );
}

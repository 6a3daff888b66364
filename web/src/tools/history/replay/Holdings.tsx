import { HandField } from "../../../poker/spot/HandField";
import { heldCards, useReading } from "../../../poker/spot/reading";
import { Checkbox, cardsIn, Inputs } from "../../../ui";
import type { Change, Question } from "../question";
import type { Moment } from "./moment";
import type { Hand } from "./steps";
import type { Answers } from "./useAnswers";

interface Props {
  hand: Hand;
  moment: Moment;
  question: Question;
  answer: NonNullable<Answers["equity"]>;
  onChange: Change;
}

/** What each player in the answer holds. Any of it can be replaced by a range. */
export function Holdings({ hand: { game }, moment, question, answer, onChange }: Props) {
  const { players, board, dead, folded } = moment;
  const { ranges } = question;
  const reading = useReading({ game, players: players.map(({ holding }) => holding) });
  return (
    <Inputs>
      <div class="history-holdings">
        {players.map(({ name, number, holding }, seat) => (
          <HandField
            key={number}
            {...{ game, board, dead }}
            label={name}
            randomIfEmpty
            value={holding}
            used={heldCards(reading, seat)}
            error={answer.errorFor("players", seat)}
            after={answer}
            onChange={(text, gesture) =>
              onChange({ ranges: { ...ranges, [number]: text } }, gesture)
            }
          />
        ))}
      </div>
      {folded && (
        <Checkbox
          label={`Count the folded cards that were seen as dead: ${cardsIn(folded).join(" ")}`}
          value={question.dead}
          onChange={(dead) => onChange({ dead })}
        />
      )}
      {Object.keys(ranges).length > 0 && (
        <button type="button" class="button small" onClick={() => onChange({ ranges: {} })}>
          Go back to the history's cards
        </button>
      )}
    </Inputs>
  );
}

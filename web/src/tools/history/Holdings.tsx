import { HandField } from "../../poker/spot/HandField";
import type { EquityReply } from "../../poker/spot/reply";
import { handCards } from "../../poker/spot/spot";
import type { Answer } from "../../state/ask";
import { Checkbox, cardsIn, Inputs } from "../../ui";
import type { Moment } from "./moment";
import type { Question } from "./question";

interface Props {
  moment: Moment;
  question: Question;
  answer: Answer<EquityReply>;
  onChange(change: Partial<Question>): void;
}

/** What each live player holds. Any of it can be replaced by a range. */
export function Holdings({ moment: { live, folded, spot }, question, answer, onChange }: Props) {
  const { game, board, dead, players } = spot;
  const { ranges } = question;
  return (
    <Inputs>
      <div class="history-holdings">
        {live.map(({ name, number }, seat) => (
          <HandField
            key={number}
            {...{ game, board, dead }}
            label={name}
            randomIfEmpty
            value={players[seat] ?? ""}
            used={players.flatMap((text, other) => (other === seat ? [] : handCards(text, game)))}
            error={answer.errorFor("players", seat)}
            after={answer}
            onChange={(text) => onChange({ ranges: { ...ranges, [number]: text } })}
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

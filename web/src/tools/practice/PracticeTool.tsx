import { useQuestion } from "../../state/question";
import { GAMES, Select } from "../../ui";
import { VIEWS } from "./drills";
import { CODEC, DRILLS, freshSeed, type Question, SEATS, STREETS } from "./question";
import "./practice.css";

export function PracticeTool() {
  const [question, setQuestion] = useQuestion(CODEC);
  const { drill, game, street } = question;
  const deal = (change: Partial<Question>, seed = freshSeed()) =>
    setQuestion({ ...question, ...change, seed });
  const { View, anyGame, anySeat } = VIEWS[drill];
  const options = (
    <>
      <div class={anySeat ? "practice-options" : undefined}>
        <Select
          label="Drill"
          value={drill}
          options={DRILLS}
          onChange={(value) => deal({ drill: value, spot: undefined })}
        />
        {anySeat && (
          <Select
            label="Your seat"
            value={question.seat}
            options={SEATS}
            onChange={(seat) => deal({ seat })}
          />
        )}
      </div>
      {anyGame && (
        <div class="practice-options">
          <Select
            label="Game"
            value={game}
            options={GAMES}
            onChange={(value) => deal({ game: value })}
          />
          <Select
            label="Street"
            value={street}
            options={STREETS}
            onChange={(value) => deal({ street: value })}
          />
        </div>
      )}
    </>
  );
  return <View {...{ question, options }} onNext={(seed) => deal({}, seed)} />;
}

import { useQuestion } from "../../state/question";
import { GAME_NAMES, GAMES, labelled, optionsOf, Select } from "../../ui";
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
          options={labelled(DRILLS)}
          onChange={(value) => deal({ drill: value, spot: undefined })}
        />
        {anySeat && (
          <Select
            label="Your seat"
            value={question.seat}
            options={labelled(SEATS)}
            onChange={(seat) => deal({ seat })}
          />
        )}
      </div>
      {anyGame && (
        <div class="practice-options">
          <Select
            label="Game"
            value={game}
            options={optionsOf(GAME_NAMES, (value) => GAMES[value].label)}
            onChange={(value) => deal({ game: value })}
          />
          <Select
            label="Street"
            value={street}
            options={labelled(STREETS)}
            onChange={(value) => deal({ street: value })}
          />
        </div>
      )}
    </>
  );
  return <View {...{ question, options }} onNext={(seed) => deal({}, seed)} />;
}

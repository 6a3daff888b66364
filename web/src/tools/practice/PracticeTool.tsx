import { useQuestion } from "../../state/question";
import { GAME_NAMES, GAMES, Select } from "../../ui";
import { VIEWS } from "./drills";
import {
  CODEC,
  DRILL_NAMES,
  DRILLS,
  freshSeed,
  type Question,
  STREET_NAMES,
  STREETS,
} from "./question";
import "./practice.css";

export function PracticeTool() {
  const [question, setQuestion] = useQuestion(CODEC);
  const { drill, game, street } = question;
  const deal = (change: Partial<Question>, seed = freshSeed()) =>
    setQuestion({ ...question, ...change, seed });
  const { View, anyGame } = VIEWS[drill];
  const options = (
    <>
      <Select
        label="Drill"
        value={drill}
        options={DRILL_NAMES.map((value) => ({ value, label: DRILLS[value] }))}
        onChange={(value) => deal({ drill: value })}
      />
      {anyGame && (
        <div class="practice-options">
          <Select
            label="Game"
            value={game}
            options={GAME_NAMES.map((value) => ({ value, label: GAMES[value].label }))}
            onChange={(value) => deal({ game: value })}
          />
          <Select
            label="Street"
            value={street}
            options={STREET_NAMES.map((value) => ({ value, label: STREETS[value] }))}
            onChange={(value) => deal({ street: value })}
          />
        </div>
      )}
    </>
  );
  return <View {...{ question, options }} onNext={(seed) => deal({}, seed)} />;
}

import { useQuestion } from "../../state/question";
import { GAME_NAMES, GAMES, Segmented, Select } from "../../ui";
import { CallDrill } from "./CallDrill";
import { EquityDrill } from "./EquityDrill";
import {
  CODEC,
  DRILL_NAMES,
  DRILLS,
  freshSeed,
  type Question,
  STREET_NAMES,
  STREETS,
} from "./question";
import { ShoveDrill } from "./ShoveDrill";
import "./practice.css";

const VIEWS = { equity: EquityDrill, call: CallDrill, shove: ShoveDrill, defend: ShoveDrill };

export function PracticeTool() {
  const [question, setQuestion] = useQuestion(CODEC);
  const { drill, game, street } = question;
  const deal = (change: Partial<Question> = {}) =>
    setQuestion({ ...question, ...change, seed: freshSeed() });
  const Drill = VIEWS[drill];
  const options = (
    <>
      <div class="practice-drills">
        <Segmented
          label="Practise"
          hideLabel
          value={drill}
          options={DRILL_NAMES.map((value) => ({ value, label: DRILLS[value] }))}
          onChange={(value) => deal({ drill: value })}
        />
      </div>
      {Drill !== ShoveDrill && (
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
  return <Drill {...{ question, options }} onNext={() => deal()} />;
}

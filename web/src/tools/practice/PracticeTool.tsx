import { useQuestion } from "../../state/question";
import { GAMES, Select } from "../../ui";
import { CallDrill } from "./CallDrill";
import { EquityDrill } from "./EquityDrill";
import { PlayDrill } from "./PlayDrill";
import { CODEC, DRILLS, freshSeed, type Question, SEATS, STREETS } from "./question";
import { ShoveDrill } from "./ShoveDrill";
import "./practice.css";

const VIEWS = {
  equity: EquityDrill,
  call: CallDrill,
  shove: ShoveDrill,
  defend: ShoveDrill,
  play: PlayDrill,
};

export function PracticeTool() {
  const [question, setQuestion] = useQuestion(CODEC);
  const { drill, game, street, seat } = question;
  const deal = (change: Partial<Question>, seed = freshSeed()) => setQuestion({ ...change, seed });
  const View = VIEWS[drill];
  const options = (
    <>
      <div class={drill === "play" ? "pair practice-options" : undefined}>
        <Select
          label="Drill"
          value={drill}
          options={DRILLS}
          onChange={(drill) => deal({ drill, spot: undefined })}
        />
        {drill === "play" && (
          <Select
            label="Your seat"
            value={seat}
            options={SEATS}
            onChange={(seat) => deal({ seat })}
          />
        )}
      </div>
      {(drill === "equity" || drill === "call") && (
        <div class="pair practice-options">
          <Select label="Game" value={game} options={GAMES} onChange={(game) => deal({ game })} />
          <Select
            label="Street"
            value={street}
            options={STREETS}
            onChange={(street) => deal({ street })}
          />
        </div>
      )}
    </>
  );
  return <View {...{ question, options }} onNext={(seed) => deal({}, seed)} />;
}

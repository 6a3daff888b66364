import { EquityResult } from "../../poker/spot/EquityResult";
import type { EquityReply } from "../../poker/spot/reply";
import { SPOT_FIELDS, SpotInputs } from "../../poker/spot/SpotInputs";
import { equityRequest, SPOT_CODEC, type Spot } from "../../poker/spot/spot";
import { forumText, spotName } from "../../poker/spot/words";
import { Actions } from "../../sharing/Actions";
import { useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { Section, ToolLayout } from "../../ui";
import { CardsToCome } from "./ahead/CardsToCome";
import { InsideRange } from "./inside/InsideRange";

export function EquityTool() {
  const [spot, setSpot] = useQuestion(SPOT_CODEC);
  const answer = useAsk<EquityReply>(equityRequest(spot));
  const onChange = (change: Partial<Spot>) => setSpot((now) => ({ ...now, ...change }));
  return (
    <ToolLayout
      title="Poker equity"
      intro="Each player's share of the pot."
      inputs={<SpotInputs {...{ spot, setSpot, answer }} />}
      result={
        <>
          <EquityResult answer={answer} fields={SPOT_FIELDS} />
          <Actions
            name={spotName(spot)}
            text={() => answer.reply && forumText(spot, answer.reply)}
          />
        </>
      }
    >
      <Section title="Inside a range" hint="Each hand's equity, and what it holds">
        <InsideRange {...{ spot, answer, onChange }} />
      </Section>
      <Section
        title="The cards to come"
        hint="Each next card, outs, streets and pot odds"
        open={Boolean(spot.pot || spot.bet)}
      >
        <CardsToCome {...{ spot, answer, onChange }} />
      </Section>
    </ToolLayout>
  );
}

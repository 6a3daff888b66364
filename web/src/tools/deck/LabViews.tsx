import type { DeckReply } from "../../runtime/core";
import type { Answer } from "../../state/ask";
import { Result } from "../../state/Result";
import { Section } from "../../ui";
import { ByTurn } from "./goals/ByTurn";
import { Assumptions } from "./goals/DeckAnswer";
import { MidGame } from "./hands/MidGame";
import { SampleHands } from "./hands/SampleHands";
import type { LabProps } from "./question/lab";
import { isMagic } from "./question/presets";
import { DECK_FIELDS } from "./question/request";
import { Prized } from "./report/Prized";
import { Changes } from "./tuning/Changes";
import { CopiesNeeded } from "./tuning/CopiesNeeded";
import { Sources } from "./tuning/Sources";

/** The depth below the answer. A view that a link has asked something starts open. */
export function LabViews({ lab, change, answer }: LabProps & { answer: Answer<DeckReply> }) {
  const shared = { lab, change, after: answer };
  const midGame = lab.others || lab.next || lab.cards.some((card) => card.held || card.gone);
  return (
    <>
      <Section title="Turn by turn" hint="Going first and second" open>
        <Result answer={answer} fields={DECK_FIELDS}>
          {(reply) => <ByTurn lab={lab} reply={reply} />}
        </Result>
      </Section>
      {Number(lab.prizes) > 0 && (
        <Section title="Prized cards" hint="How many copies of each are out of reach" open>
          <Result answer={answer} fields={DECK_FIELDS}>
            {({ prized, assumptions }) => (
              <>
                {prized && <Prized prized={prized} />}
                <Assumptions>{assumptions}</Assumptions>
              </>
            )}
          </Result>
        </Section>
      )}
      <Section
        title="How many copies?"
        hint="The fewest that reach a target"
        open={Boolean(lab.of || lab.target)}
      >
        <CopiesNeeded {...shared} />
      </Section>
      <Section title="One more, one fewer" hint="What each card does for the goal">
        <Changes {...shared} />
      </Section>
      <Section title="Sample hands" hint="Dealt and played by these rules">
        <SampleHands {...shared} />
      </Section>
      <Section title="Mid-game odds" hint="From the cards already seen" open={Boolean(midGame)}>
        <MidGame {...shared} />
      </Section>
      {(isMagic(lab.game) || lab.cost) && (
        <Section
          title="Coloured sources"
          hint="The lands that a mana cost needs"
          open={Boolean(lab.cost || lab.lands)}
        >
          <Sources lab={lab} change={change} />
        </Section>
      )}
    </>
  );
}

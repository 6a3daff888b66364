/** The views that a sketch and a list both have. */

import type { ComponentChildren } from "preact";
import { Section } from "../../ui";
import type { AnswerProps, GoalProps } from "./answers";
import { NeedsGoal } from "./goals/GoalTiles";
import { KeepOrMulligan } from "./hands/KeepOrMulligan";
import { MidGame } from "./hands/MidGame";
import { Policy } from "./hands/Policy";
import { judgesSpells } from "./hands/request";
import { SampleHands } from "./hands/SampleHands";
import type { Lab } from "./question/lab";
import { isMagic } from "./question/presets";
import { unknownNames } from "./question/unsettled";
import { BestCounts } from "./tuning/BestCounts";
import { Changes } from "./tuning/Changes";
import { CopiesNeeded } from "./tuning/CopiesNeeded";
import { LandCounts } from "./tuning/LandCounts";
import { Pinned } from "./tuning/Pinned";
import { Sources } from "./tuning/Sources";

/** The view that a link has asked something, which is the one to open. */
export function askedView(lab: Lab): string | undefined {
  if (lab.holding.length > 0) return "hands";
  if (lab.seen.length > 0 || lab.others || lab.next) return "mid-game";
  const tuning = [lab.of.tag, lab.target, lab.cost, lab.lands, lab.pinned, lab.vary.length];
  return tuning.some(Boolean) ? "tune" : undefined;
}

/** `onGoal` shows where a goal is edited, if that is not in sight. */
export function deeperViews(props: AnswerProps, onGoal?: () => void) {
  const { lab, change, answers } = props;
  const [goal, after] = [lab.goals[lab.chosen], answers.goals[lab.chosen]];
  const forGoal = (purpose: string, view: (props: GoalProps) => ComponentChildren) =>
    goal && after ? (
      view({ lab, change, goal, after })
    ) : (
      <NeedsGoal {...props} onAdd={onGoal}>
        {`Say what you want from your draws, to ${purpose}.`}
      </NeedsGoal>
    );
  const chooses = lab.mulligan === "london" || lab.mulligan === "replace";
  const hands = (
    <>
      {chooses && (goal || judgesSpells(lab)) && (
        <KeepOrMulligan {...props} goal={goal} after={after ?? answers.report} />
      )}
      {(goal || !judgesSpells(lab) || unknownNames(lab.cards).length > 0) &&
        forGoal(chooses ? "see which hands to keep for it" : "see sample hands", (props) => (
          <Hands {...props} open={!chooses} />
        ))}
    </>
  );
  const tune = (
    <>
      <Pinned {...props} />
      <div class="deck-sections">
        {answers.report.last?.reply.lands && (
          <Section title="How many lands?" hint="A few fewer, and a few more" open={!goal}>
            <LandCounts {...props} />
          </Section>
        )}
        {forGoal("find the counts that serve it best", (props) => (
          <Advice {...props} />
        ))}
        {(isMagic(lab.game) || lab.cost) && (
          <Section
            title="Coloured sources"
            hint="The lands that a mana cost needs"
            open={Boolean(lab.cost || lab.lands)}
          >
            <Sources lab={lab} change={change} />
          </Section>
        )}
      </div>
    </>
  );
  const midGame = forGoal("see its odds from the cards seen", (props) => <MidGame {...props} />);
  return [
    { id: "hands", label: "Hands", content: hands },
    { id: "tune", label: "Tune", content: tune },
    { id: "mid-game", label: "Mid-game", content: midGame },
  ];
}

/** The sample hands are `open` if nothing else is. */
function Hands({ open, ...props }: GoalProps & { open: boolean }) {
  return (
    <div class="deck-sections">
      {props.lab.mulligan === "london" && (
        <Section title="Hands to keep" hint="The best policy for this goal" open>
          <Policy {...props} />
        </Section>
      )}
      <Section title="Sample hands" hint="Dealt and played by these rules" open={open}>
        <SampleHands {...props} />
      </Section>
    </div>
  );
}

function Advice(props: GoalProps) {
  const { of, target, vary, cost, lands } = props.lab;
  return (
    <>
      {/* It needs no set-up, so it is what the tab opens on. */}
      <Section
        title="One more, one fewer"
        hint="What each card does for the goal"
        open={!(vary.length || of.tag || target || cost || lands)}
      >
        <Changes {...props} />
      </Section>
      <Section title="Best counts" hint="Search the counts of a few cards" open={vary.length > 0}>
        <BestCounts {...props} />
      </Section>
      <Section
        title="How many copies?"
        hint="The fewest that reach a target"
        open={Boolean(of.tag || target)}
      >
        <CopiesNeeded {...props} />
      </Section>
    </>
  );
}

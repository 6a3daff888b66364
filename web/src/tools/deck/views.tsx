/** The views that a sketch and a list both have. */

import type { ComponentChildren } from "preact";
import { Section } from "../../ui";
import { useLab } from "./context";
import { NeedsGoal } from "./goals/GoalTiles";
import { KeepOrMulligan } from "./hands/KeepOrMulligan";
import { MidGame } from "./hands/MidGame";
import { Policy } from "./hands/Policy";
import { judgesSpells } from "./hands/request";
import { SampleHands } from "./hands/SampleHands";
import type { Lab } from "./question/lab";
import { isMagic } from "./question/presets";
import { replaces } from "./question/request";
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
export function useDeeperViews(onGoal?: () => void) {
  const { lab, answers, goal } = useLab();
  const forGoal = (purpose: string, view: ComponentChildren) =>
    goal ? (
      view
    ) : (
      <NeedsGoal onAdd={onGoal}>{`Say what you want from your draws, to ${purpose}.`}</NeedsGoal>
    );
  const chooses = lab.mulligan === "london" || replaces(lab.mulligan);
  const keeps = (
    <div class="deck-sections">
      {lab.mulligan === "london" && (
        <Section title="Hands to keep" hint="The best policy for this goal" open>
          <Policy />
        </Section>
      )}
      <Section title="Sample hands" hint="Dealt and played by these rules" open={!chooses}>
        <SampleHands />
      </Section>
    </div>
  );
  const hands = (
    <>
      {chooses && (goal || judgesSpells(lab)) && <KeepOrMulligan />}
      {(goal || !judgesSpells(lab) || unknownNames(lab.cards).length > 0) &&
        forGoal(chooses ? "see which hands to keep for it" : "see sample hands", keeps)}
    </>
  );
  const tune = (
    <>
      <Pinned />
      <div class="deck-sections">
        {answers.report.last?.reply.lands && (
          <Section title="How many lands?" hint="A few fewer, and a few more" open={!goal}>
            <LandCounts />
          </Section>
        )}
        {forGoal("find the counts that serve it best", <Advice />)}
        {(isMagic(lab.game) || lab.cost) && (
          <Section
            title="Coloured sources"
            hint="The lands that a mana cost needs"
            open={Boolean(lab.cost || lab.lands)}
          >
            <Sources />
          </Section>
        )}
      </div>
    </>
  );
  const midGame = forGoal("see its odds from the cards seen", <MidGame />);
  return [
    { id: "hands", label: "Hands", content: hands },
    { id: "tune", label: "Tune", content: tune },
    { id: "mid-game", label: "Mid-game", content: midGame },
  ];
}

function Advice() {
  const { of, target, vary, cost, lands } = useLab().lab;
  return (
    <>
      {/* It needs no set-up, so it is what the tab opens on. */}
      <Section
        title="One more, one fewer"
        hint="What each card does for the goal"
        open={!(vary.length || of.tag || target || cost || lands)}
      >
        <Changes />
      </Section>
      <Section title="Best counts" hint="Search the counts of a few cards" open={vary.length > 0}>
        <BestCounts />
      </Section>
      <Section
        title="How many copies?"
        hint="The fewest that reach a target"
        open={Boolean(of.tag || target)}
      >
        <CopiesNeeded />
      </Section>
    </>
  );
}

import { useState } from "preact/hooks";
import { Button, Icon, mode, Tabs, ToolLayout } from "../../ui";
import { useGoal } from "./context";
import { deckCaption } from "./DeckFigure";
import { ByTurn } from "./goals/ByTurn";
import { GoalAnswer } from "./goals/GoalAnswer";
import { GoalEditor } from "./goals/GoalEditor";
import { GoalTiles } from "./goals/GoalTiles";
import { LabActions } from "./LabActions";
import { DeckHeader } from "./list/DeckHeader";
import { isPlain, PlainGoal } from "./list/PlainGoal";
import { SketchCards } from "./list/SketchCards";
import { isExample } from "./question/presets";
import { Prized } from "./report/Prized";
import { RuleFolds } from "./rules/RuleFields";
import { askedView, useDeeperViews } from "./views";

/** A few kinds of card and a goal, beside one large number. */
export function SketchLab() {
  const { lab, answers, answer } = useGoal();
  const [view, setView] = useState(askedView(lab) ?? "turns");
  const [more, setMore] = useState(() => !isExample(lab));
  const plain = !more && isPlain(lab) && !answers.faultIn("mulligan", "hand", "prizes", "turns");
  function showMore() {
    setMore(true);
    // The button goes, and the focus moves to the first of the controls that came.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".deck-card button")?.focus());
  }
  const { compact } = mode.value;
  const prizes = <Prized prized={answer.last?.reply.prized} />;
  const turns = (
    <>
      <ByTurn />
      {prizes}
    </>
  );
  const tabs = [{ id: "turns", label: "By turn", content: turns }, ...useDeeperViews()];
  return (
    <ToolLayout
      caption={deckCaption(lab)}
      title="Deck lab"
      intro="Paste a list, or sketch a deck."
      inputs={
        <DeckHeader>
          <SketchCards plain={plain} />
          {plain ? <PlainGoal /> : <GoalEditor adds />}
          {plain ? (
            <div class="deck-buttons unless-locked">
              <Button class="quiet small" onClick={showMore}>
                More cards, goals and rules
                <Icon name="down" />
              </Button>
            </div>
          ) : (
            <RuleFolds />
          )}
        </DeckHeader>
      }
      result={
        <>
          {(lab.goals.length > 1 || lab.pinned) && <GoalTiles />}
          <GoalAnswer />
          {compact && prizes}
          <LabActions />
        </>
      }
    >
      {!compact && (
        <section class="panel" aria-label="More about this deck">
          <Tabs label="Views" value={view} onChange={setView} tabs={tabs} />
        </section>
      )}
    </ToolLayout>
  );
}

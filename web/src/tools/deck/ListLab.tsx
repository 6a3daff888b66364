import { useRef, useState } from "preact/hooks";
import { Fold, Inputs, mediaSignal, mode, Tabs } from "../../ui";
import { useLab } from "./context";
import { deckCaption } from "./DeckFigure";
import { ByTurn } from "./goals/ByTurn";
import { GoalAnswer } from "./goals/GoalAnswer";
import { GoalEditor } from "./goals/GoalEditor";
import { AddGoal, GoalTiles, NeedsGoal } from "./goals/GoalTiles";
import { LabActions } from "./LabActions";
import { DeckHeader } from "./list/DeckHeader";
import { DeckList } from "./list/DeckList";
import { UnknownCards } from "./packs/UnknownCards";
import { countsLands } from "./question/presets";
import { isUnsettled, unsureTag } from "./question/unsettled";
import { deckName } from "./question/words";
import { Prized } from "./report/Prized";
import { Report } from "./report/Report";
import { RuleFolds } from "./rules/RuleFields";
import { askedView, useDeeperViews } from "./views";

// The width at which deck.css puts the list beside the answers.
const WIDE = mediaSignal("(width >= 56rem)");

/** A whole list on one side and its answers on the other. On a phone the list is one more tab. */
export function ListLab() {
  const { lab, answers, goal } = useLab();
  const [view, setView] = useState(askedView(lab) ?? "report");
  const wide = WIDE.value;
  const answer = useRef<HTMLElement>(null);
  const { compact } = mode.value;
  const showGoal = () => setView("goals");
  const list = (
    <Inputs>
      <DeckList onPin={() => wide && setView("tune")} />
    </Inputs>
  );
  const actions = <LabActions picture={answer} />;
  // No view gives a figure or a verdict that rests on what unknown cards are.
  const waits = unsureTag(lab, goal, answers.check);
  const question = (waits || isUnsettled(lab, answers.check)) && <UnknownCards />;
  const tabs = [
    { id: "report", label: "Report", content: <Report /> },
    ...(wide ? [] : [{ id: "cards", label: "Cards", content: list }]),
    {
      id: "goals",
      label: "Goals",
      content: (
        <>
          {question}
          <Goals adds={!wide} waits={Boolean(waits)} />
        </>
      ),
    },
    // A first goal about lands is of use as it stands. Any other is only a start.
    ...useDeeperViews(countsLands(lab) ? undefined : showGoal).map((tab) =>
      question ? { ...tab, content: question } : tab,
    ),
  ];
  return (
    <>
      <div class="tool-heading deck-heading">
        <h1>Deck lab</h1>
        <p class="muted">{deckName(lab)}</p>
        {wide && actions}
      </div>
      <div class="stack tight deck-lab">
        <section class="panel stack deck-side" aria-label="Question">
          <Inputs>
            <DeckHeader>
              <RuleFolds />
            </DeckHeader>
          </Inputs>
          {compact ? <Fold title="The list">{list}</Fold> : wide && list}
        </section>
        <section
          class="panel stack tool-answer"
          aria-label="Answer"
          tabIndex={-1}
          data-caption={deckCaption(lab)}
          ref={answer}
        >
          <h2 class="visually-hidden">Answer</h2>
          {compact ? (
            <Compact />
          ) : (
            <>
              {lab.goals.length > 0 && (
                <GoalTiles onChoose={(again) => (again || view === "report") && showGoal()}>
                  {wide && <AddGoal onAdd={showGoal} />}
                </GoalTiles>
              )}
              <Tabs label="Views" value={view} onChange={setView} tabs={tabs} />
            </>
          )}
          {!wide && actions}
        </section>
      </div>
    </>
  );
}

function Goals({ adds, waits }: { adds: boolean; waits: boolean }) {
  if (!useLab().goal) {
    return (
      <NeedsGoal>
        A goal is a hand that you want by a turn. Start from one of these, and change it as you
        like.
      </NeedsGoal>
    );
  }
  return (
    <>
      <div class="columns">
        <Inputs>
          <GoalEditor adds={adds} />
        </Inputs>
        <div class="stack">{!waits && <GoalAnswer />}</div>
      </div>
      {!waits && <ByTurn />}
    </>
  );
}

/** The answer alone: the goals if there are any, or else the report. */
function Compact() {
  const { lab, answers, goal } = useLab();
  if (lab.goals.length === 0) return <Report />;
  return (
    <>
      {lab.goals.length > 1 && <GoalTiles />}
      {unsureTag(lab, goal, answers.check) ? <UnknownCards /> : <GoalAnswer />}
      <Prized prized={answers.report.last?.reply.prized} />
    </>
  );
}

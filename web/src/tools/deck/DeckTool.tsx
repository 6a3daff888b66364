import { useQuestion } from "../../state/question";
import { useMainReply } from "../../state/Result";
import { mode, RunningAnswer } from "../../ui";
import { type AnswerProps, useAnswers } from "./answers";
import { DeckFigure } from "./DeckFigure";
import { ListLab } from "./ListLab";
import { EnterFacts } from "./packs/EnterFacts";
import { LAB_CODEC } from "./question/codec";
import { goalName, turnInWords } from "./question/words";
import { SketchLab } from "./SketchLab";
import { chance } from "./values";
import "./deck.css";

export function DeckTool() {
  const [question, change] = useQuestion(LAB_CODEC);
  const [lab, answers] = useAnswers(question);
  useMainReply(answers.main);
  const props = { lab, change, answers };
  const View = mode.value.show ? DeckFigure : lab.listed ? ListLab : SketchLab;
  return (
    <>
      <View {...props} />
      {!mode.value.show && <RunningGoal {...props} />}
      <EnterFacts {...props} />
    </>
  );
}

function RunningGoal({ lab, answers }: AnswerProps) {
  const [goal, answer] = [lab.goals[lab.chosen], answers.goals[lab.chosen]];
  if (!goal || !answer) return null;
  return (
    <RunningAnswer stale={!answer.reply}>
      {answer.last && (
        <>
          {(goal.name || lab.goals.length > 1) && goalName(goal, lab.chosen)}
          <strong>{chance(answer.last.reply.probability)}</strong> {turnInWords(goal.turn)}
        </>
      )}
    </RunningAnswer>
  );
}

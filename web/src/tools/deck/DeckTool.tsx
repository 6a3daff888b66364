import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useQuestion } from "../../state/question";
import { useMainReply } from "../../state/Result";
import { mode, RunningAnswer } from "../../ui";
import { useAnswers } from "./answers";
import { OpenLab, useLab } from "./context";
import { DeckFigure } from "./DeckFigure";
import { ListLab } from "./ListLab";
import { LAB_CODEC } from "./question/codec";
import { goalName, turnInWords } from "./question/words";
import { SketchLab } from "./SketchLab";
import { chance } from "./values";
import "./deck.css";

export function DeckTool() {
  const [question, change] = useQuestion(LAB_CODEC);
  const [lab, answers] = useAnswers(question);
  useMainReply(answers.main);
  const [dialog, show] = useState<VNode>();
  const close = () => show(undefined);
  // Undoing an import takes away the cards that a dialog is about.
  useLayoutEffect(close, [lab.listed]);
  const View = mode.value.show ? DeckFigure : lab.listed ? ListLab : SketchLab;
  return (
    <OpenLab value={{ lab, change, answers, show, close }}>
      <View />
      {!mode.value.show && <RunningGoal />}
      {dialog}
    </OpenLab>
  );
}

function RunningGoal() {
  const { lab, goal, answer } = useLab();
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

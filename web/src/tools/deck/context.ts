/** The open lab: its question, the way to change that, and its answers, for every view to read. */

import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { RequestFor } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import type { Answers } from "./answers";
import type { Lab, LabProps } from "./question/lab";

interface Open extends LabProps {
  answers: Answers;
  /** Opens a dialog, which outlasts the view that opened it. */
  show(dialog: VNode): void;
  close(): void;
}

export const OpenLab = createContext<Open | undefined>(undefined);

/** `goal` is the chosen goal, and `answer` is its own. A list may have none. */
export function useLab() {
  const open = useContext(OpenLab);
  if (!open) throw new Error("No lab is open.");
  const { lab, change, answers } = open;
  /** The props of a field that edits one part of the question. */
  const field = <Key extends keyof Lab>(key: Key) => ({
    value: lab[key],
    onChange: (value: Lab[Key]) => change({ [key]: value }),
  });
  return { ...open, field, goal: lab.goals[lab.chosen], answer: answers.goals[lab.chosen] };
}

/** For a view that shows only while there is a goal. */
export function useGoal() {
  const { goal, answer, ...open } = useLab();
  if (!goal || !answer) throw new Error("The lab has no goal.");
  return { ...open, goal, answer };
}

/** A view's own answer, whose work waits for the lab's main one. */
export function useFurther<const Given extends RequestFor>(request: Given | null) {
  return useAsk(request, { after: useLab().answers.main });
}

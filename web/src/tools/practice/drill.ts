import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "./question";

export interface DrillProps {
  question: Question;
  /** The choice of drill, game and street. */
  options: ComponentChildren;
  /** Deals again, with this seed if the drill has one ready. */
  onNext(seed?: string): void;
}

/** What the user answered to this question, which is never carried to another. */
export function useReply<T>(question: Question): [T | undefined, (value: T) => void] {
  const key = JSON.stringify(question);
  const [given, setGiven] = useState<{ key: string; value: T }>();
  return [given?.key === key ? given.value : undefined, (value) => setGiven({ key, value })];
}

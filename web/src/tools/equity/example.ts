import type { AskNow } from "../../state/ask";
import { QUESTION_CODEC } from "./question";
import { studyRequest } from "./study";

/** What the first screen asks, for the build to answer ahead of any visit. */
export function askExample(ask: AskNow): void {
  ask(studyRequest(QUESTION_CODEC.example, ["story", "outs", "next_card"]));
}

import type { AskNow } from "../../state/ask";
import { CODEC } from "./question";
import { type Hand, momentOf } from "./replay/steps";
import { momentRequest, verdictRequest } from "./replay/useAnswers";

/** What the example's first screen asks. */
export function askExample(ask: AskNow): void {
  const { example } = CODEC;
  const moment = momentOf(ask({ ask: "history", text: example.text }).hands[0] as Hand, example);
  if (moment) ask(verdictRequest(ask(momentRequest(example, moment)), example));
}

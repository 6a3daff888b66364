import type { AskNow } from "../../state/ask";
import { CODEC } from "./question";
import { momentRequest, verdictRequest } from "./replay/requests";
import { type Hand, momentOf } from "./replay/steps";

/** What the example's first screen asks. */
export function askExample(ask: AskNow): void {
  const { example } = CODEC;
  const moment = momentOf(ask({ ask: "history", text: example.text }).hands[0] as Hand, example);
  if (moment) ask(verdictRequest(ask(momentRequest(example, moment)), example));
}

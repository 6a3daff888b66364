import type { AskNow } from "../../state/ask";
import { CODEC } from "./question";
import { momentOf, requestsAt } from "./replay/moment";
import type { Hand } from "./replay/steps";

/** What the example's first screen asks. */
export function askExample(ask: AskNow): void {
  const hand = ask({ ask: "history", text: CODEC.example.text }).hands[0] as Hand;
  const moment = momentOf(hand, CODEC.example);
  const call = moment && requestsAt(hand, moment).call;
  if (call) ask(call);
}

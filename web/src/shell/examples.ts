/** What each tool asks when it opens on its example. The build answers these ahead of any visit. */
import type { AskNow } from "../state/ask";
import { askExample as deck } from "../tools/deck/example";
import { DRAW_CODEC, drawRequest } from "../tools/draw/question";
import { askExample as equity } from "../tools/equity/example";
import { askExample as flop } from "../tools/flop/question";
import { askExample as history } from "../tools/history/example";
import { askExample as tournament } from "../tools/tournament/question";

export function askExamples(ask: AskNow): void {
  for (const example of [deck, equity, flop, history, tournament]) example(ask);
  ask(drawRequest(DRAW_CODEC.example));
}

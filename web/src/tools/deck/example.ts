import type { AskNow } from "../../state/ask";
import { exampleOf } from "./question/presets";
import { goalRequest } from "./question/request";

/** What the lab asks when it opens on its example. */
export function askExample(ask: AskNow): void {
  const lab = exampleOf("magic");
  for (const goal of lab.goals) ask(goalRequest(lab, goal));
}

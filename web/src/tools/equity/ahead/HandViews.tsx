import { Tabs } from "../../../ui";
import { Price } from "../Price";
import type { Parts } from "../parts";
import { FinalHands } from "./FinalHands";
import { NextCard } from "./NextCard";
import { AllOuts } from "./Outs";
import { Streets } from "./Streets";
import "./ahead.css";

/** What lies under a hand against a hand: its outs and next cards first. */
export function HandViews(parts: Parts) {
  const { study, bench } = parts;
  // The tabs stay through a half-typed card, so that the open one does too.
  const answered = study.answer.busy || study.answer.final;
  const views = {
    next: [
      "Outs and next card",
      <div key="next" class="ahead-columns">
        <AllOuts study={study} />
        <NextCard study={study} />
      </div>,
    ],
    streets: ["Streets", <Streets key="streets" study={study} />],
    ends: ["Ends as", <FinalHands key="ends" study={study} />],
  } as const;
  const tabs = Object.entries(views).map(([id, [label, view]]) => ({
    id,
    label,
    content: answered ? view : <p class="muted">This needs an answer above.</p>,
  }));
  return (
    <section class="panel ahead" aria-label="The cards to come">
      <Tabs
        label="The cards to come"
        value={bench.ahead}
        onChange={(ahead) => bench.set({ ahead })}
        tabs={[...tabs, { id: "price", label: "Price", content: <Price {...parts} /> }]}
      />
    </section>
  );
}

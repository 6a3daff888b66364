import type { ComponentChildren } from "preact";
import { Tabs } from "../../../ui";
import type { Parts } from "../parts";
import { Price } from "../price/Price";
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
  const ifAnswered = (view: ComponentChildren) =>
    answered ? view : <p class="muted">This needs an answer above.</p>;
  const next = (
    <div class="ahead-columns">
      <AllOuts study={study} />
      <NextCard study={study} />
    </div>
  );
  const tabs = [
    { id: "next", label: "Outs and next card", content: ifAnswered(next) },
    { id: "streets", label: "Streets", content: ifAnswered(<Streets study={study} />) },
    { id: "ends", label: "Ends as", content: ifAnswered(<FinalHands study={study} />) },
    { id: "price", label: "Price", content: <Price {...parts} /> },
  ];
  return (
    <section class="panel ahead" aria-label="The cards to come">
      <Tabs
        label="The cards to come"
        value={bench.ahead}
        onChange={(ahead) => bench.set({ ahead })}
        tabs={tabs}
      />
    </section>
  );
}

import type { ComponentChildren } from "preact";
import { AcrossFlops } from "../../../poker/flops/AcrossFlops";
import { Result } from "../../../state/Result";
import { Fold, Icon, seriesColor, TabList } from "../../../ui";
import { FinalHands } from "../ahead/FinalHands";
import { NextCard } from "../ahead/NextCard";
import { AllOuts, hasOuts } from "../ahead/Outs";
import { EquityView } from "../inside/EquityView";
import { Holds } from "../inside/Holds";
import { Groups } from "../line/Groups";
import { isAfter } from "../line/steps";
import { Verdict } from "../line/Verdict";
import type { Parts, SolvedParts } from "../parts";
import { Price } from "../price/Price";
import { Classes, Hands } from "../solver/Hands";
import { NextCards } from "../solver/NextCards";
import { SizesView } from "../solver/SizesView";
import { WhatIf } from "../solver/WhatIf";
import { BrushBar } from "./BrushBar";
import type { View } from "./useBench";

const ID = "bench-view";
type Table<P> = Partial<Record<View, [label: string, content: (parts: P) => ComponentChildren]>>;
const VIEWS: Table<Parts> = {
  holds: ["Holds", Holds],
  equity: ["Equity", EquityView],
  groups: ["Groups", Groups],
  next: ["Next card", CardsToCome],
  price: ["Price", Price],
  flops: ["Flops", Flops],
};
/** Each takes the place of the view that would answer the same question from guesses. */
const SOLVED_VIEWS: Table<SolvedParts> = {
  holds: ["Classes", Classes],
  equity: ["Hands", Hands],
  groups: ["What if", WhatIf],
  next: ["Next card", NextCards],
  sizes: ["Sizes", SizesView],
};

/** The views that apply to the point on screen, and the one that is open. */
function viewsOf({ study, bench: { view }, solution }: Parts) {
  const all = (solution ? SOLVED_VIEWS : VIEWS) as Table<Parts>;
  const isIdle = (id: string) =>
    solution
      ? id === "next" && solution.street === "river"
      : id === "flops" && view !== id && isAfter(study.street, "flop");
  const views = Object.entries(all).filter(([id]) => !isIdle(id));
  return { views, open: view && (views.find(([id]) => id === view) ?? views[0]) };
}

/** On a phone each player's grid is a tab too. */
export function ViewTabs(parts: Parts) {
  const { study, bench, solution } = parts;
  const { views, open } = viewsOf(parts);
  const seats = study.names.map((name, seat) => ({
    id: `${seat}`,
    label: (
      <span class="bench-seat-tab" style={{ "--seat": seriesColor(seat) }}>
        <Icon name="grid" />
        <span aria-hidden="true">{seat + 1}</span>
        <span class="visually-hidden">{name}</span>
      </span>
    ),
  }));
  const tabs = views.map(([id, [label]]) => ({ id, label }));

  function onOpen(id: string) {
    if (!tabs.some((tab) => tab.id === id)) return bench.set({ view: undefined, seat: Number(id) });
    bench.set({
      view: id as View,
      lit: undefined,
      ...(!bench.narrow && !solution && { heat: id === "equity" }),
    });
  }

  return (
    <TabList
      id={ID}
      label="Views"
      tabs={bench.narrow ? [...seats, ...tabs] : tabs}
      open={open?.[0] ?? `${bench.seat}`}
      onOpen={onOpen}
    />
  );
}

export function Views(parts: Parts) {
  const { narrow } = parts.bench;
  const { open } = viewsOf(parts);
  if (!open) return <div id={ID} hidden />;
  const [view, [, Content]] = open;
  return (
    <section class="panel bench-views" aria-label="Views">
      <h2 class="visually-hidden">Views</h2>
      <Verdict {...parts} />
      {!narrow && <ViewTabs {...parts} />}
      <div
        key={view}
        id={ID}
        class="stack"
        role="tabpanel"
        aria-labelledby={`${ID}-${view}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        tabIndex={0}
      >
        {narrow && <BrushBar {...parts} />}
        <Content {...parts} />
      </div>
    </section>
  );
}

function CardsToCome({ study }: Parts) {
  if (study.answer.error) return <p class="muted">Mend the spot to see the cards to come.</p>;
  return (
    <>
      <NextCard study={study} />
      <FinalHands study={study} />
      {hasOuts(study) && (
        <Fold title="Outs">
          <AllOuts study={study} />
        </Fold>
      )}
    </>
  );
}

function Flops({ study, bench }: Parts) {
  const { game, names, answer, line, steps } = study;
  if (!line.last) return <Result answer={line} />;
  const { seats, players, dead } = line.last.reply.preflop;
  if (seats.length > 2) return <p class="muted">Flops are compared for two players.</p>;
  const start = steps.some(({ street, marks }) => street === "flop" && marks.length > 0);

  /** The flop opens with the ranges that its row has, before any of them is narrowed. */
  function onOpen(board: string) {
    study.change({ board });
    study.goTo({ street: "flop", start }, "flop");
    bench.set({ view: "holds" });
  }

  return (
    <>
      {steps.some(({ street, marks }) => street !== "preflop" && marks.length > 0) && (
        <p class="muted small">These are the ranges that see the flop, before its actions.</p>
      )}
      <AcrossFlops
        {...{ game, players, dead, onOpen }}
        names={seats.map((seat) => names[seat] ?? "")}
        after={answer}
      />
    </>
  );
}

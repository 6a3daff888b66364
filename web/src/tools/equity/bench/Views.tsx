import type { ComponentChildren } from "preact";
import { AcrossFlops } from "../../../poker/flops/AcrossFlops";
import { Icon, seriesColor } from "../../../ui";
import { TabList } from "../../../ui/Tabs";
import { CardsToCome } from "../ahead/CardsToCome";
import { EquityView } from "../inside/EquityView";
import { Holds } from "../inside/Holds";
import { Groups } from "../line/Groups";
import { Verdict } from "../line/Verdict";
import { Price } from "../Price";
import type { Parts } from "../parts";
import { BrushBar } from "./BrushBar";
import type { View } from "./useBench";

const ID = "bench-view";
const VIEWS: Record<View, [label: string, content: (parts: Parts) => ComponentChildren]> = {
  holds: ["Holds", Holds],
  equity: ["Equity", EquityView],
  groups: ["Groups", Groups],
  next: ["Next card", CardsToCome],
  price: ["Price", Price],
  flops: ["Flops", Flops],
};

/** On a phone each player's grid is a tab too. */
export function ViewTabs({ study, bench }: Parts) {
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
  const views = Object.entries(VIEWS).map(([id, [label]]) => ({ id, label }));

  function onOpen(id: string) {
    if (!(id in VIEWS)) return bench.set({ view: undefined, seat: Number(id) });
    bench.set({
      view: id as View,
      lit: undefined,
      ...(!bench.narrow && { heat: id === "equity" }),
    });
  }

  return (
    <TabList
      id={ID}
      label="Views"
      tabs={bench.narrow ? [...seats, ...views] : views}
      open={bench.view ?? `${bench.seat}`}
      onOpen={onOpen}
    />
  );
}

export function Views(parts: Parts) {
  const { view, narrow } = parts.bench;
  if (!view) return <div id={ID} hidden />;
  const [, Content] = VIEWS[view];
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

function Flops({ study, bench }: Parts) {
  const { game, names, question, answer, line, request, steps } = study;
  const texts = line.last?.reply.preflop ?? request.players;
  const [first, second, third] = texts.flatMap((text, seat) =>
    text === null ? [] : { text, seat },
  );
  if (!first || !second || third) return <p class="muted">Flops are compared for two players.</p>;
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
        {...{ game, onOpen }}
        players={[first.text, second.text]}
        names={[names[first.seat] ?? "", names[second.seat] ?? ""]}
        dead={question.dead}
        after={answer}
      />
    </>
  );
}

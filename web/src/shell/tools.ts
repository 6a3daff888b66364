import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export const GROUPS = ["Poker", "Decks"] as const;

export interface Tool {
  group: (typeof GROUPS)[number];
  tab: string;
  title: string;
  /** Each tool's code comes on its own, so that the others do not delay its first answer. */
  load(): Promise<ComponentType>;
}

/** The tools, by the name that links use. */
export const TOOLS = new Map<string, Tool>(
  Object.entries({
    equity: {
      group: "Poker",
      tab: "Equity",
      title: "Poker equity",
      load: async () => (await import("../tools/equity/EquityTool")).EquityTool,
    },
    flop: {
      group: "Poker",
      tab: "Flops",
      title: "Flop odds",
      load: async () => (await import("../tools/flop/FlopTool")).FlopTool,
    },
    tournament: {
      group: "Poker",
      tab: "Tournament",
      title: "Tournament",
      load: async () => (await import("../tools/tournament/TournamentTool")).TournamentTool,
    },
    history: {
      group: "Poker",
      tab: "Hands",
      title: "Hand history",
      load: async () => (await import("../tools/history/HistoryTool")).HistoryTool,
    },
    practice: {
      group: "Poker",
      tab: "Practice",
      title: "Practice",
      load: async () => (await import("../tools/practice/PracticeTool")).PracticeTool,
    },
    draw: {
      group: "Decks",
      tab: "One card",
      title: "Card draws",
      load: async () => (await import("../tools/draw/DrawTool")).DrawTool,
    },
    deck: {
      group: "Decks",
      tab: "Deck lab",
      title: "Deck lab",
      load: async () => (await import("../tools/deck/DeckTool")).DeckTool,
    },
  } satisfies Record<string, Tool>),
);

const views = new Map<Tool, ComponentType>();

export function useView(tool: Tool): { View: ComponentType | undefined; failed: boolean } {
  const [outcome, setOutcome] = useState<"loaded" | "failed">();
  useLayoutEffect(() => {
    if (views.has(tool)) return;
    tool.load().then(
      (View) => {
        views.set(tool, View);
        setOutcome("loaded");
      },
      () => setOutcome("failed"),
    );
  }, [tool]);
  return { View: views.get(tool), failed: outcome === "failed" };
}

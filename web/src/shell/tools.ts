import type { ComponentType } from "preact";
import { DeckTool } from "../tools/deck/DeckTool";
import { DrawTool } from "../tools/draw/DrawTool";
import { EquityTool } from "../tools/equity/EquityTool";
import { FlopTool } from "../tools/flop/FlopTool";
import { HistoryTool } from "../tools/history/HistoryTool";
import { PracticeTool } from "../tools/practice/PracticeTool";

export interface Tool {
  title: string;
  /** The tool whose tab is lit while this one is open, if it has no tab of its own. */
  behind?: string;
  tab?: string;
  view: ComponentType;
}

/** The tools, by the name that links use. */
export const TOOLS = new Map<string, Tool>([
  ["equity", { title: "Poker equity", tab: "Equity", view: EquityTool }],
  ["flop", { title: "Flop odds", tab: "Flop", view: FlopTool }],
  ["draw", { title: "Card draws", tab: "Draws", view: DrawTool }],
  ["deck", { title: "Deck lab", behind: "draw", view: DeckTool }],
  ["history", { title: "Hand history", tab: "History", view: HistoryTool }],
  ["practice", { title: "Practice", tab: "Practice", view: PracticeTool }],
]);

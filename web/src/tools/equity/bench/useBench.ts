/** How the workbench is being used. None of this is a part of the question. */

import { useEffect, useState } from "preact/hooks";
import { hasChips } from "../../../poker/hand/hand";
import { type Brush, FULL_BRUSH } from "../../../poker/range/Brush";
import { unread } from "../../../poker/spot/reading";
import type { ClassRow, ReadReply, WorkbenchRequest } from "../../../runtime/core";
import { TYPING_PAUSE_MS } from "../../../state/pace";
import { GAMES, mediaSignal, mode } from "../../../ui";
import type { GroupName } from "../line/marks";
import type { Question } from "../question";

const narrow = mediaSignal("(width < 43rem)");

type Shown = NonNullable<WorkbenchRequest["show"]>;

/** What each view needs of Python: on the workbench, and under hands alone. */
const NEEDS = {
  holds: ["holds"],
  equity: ["combos"],
  groups: ["balance"],
  next: ["next_card", "categories"],
  price: [],
  flops: [],
  sizes: [],
} satisfies Record<string, Shown>;
const HANDS_NEED: Record<string, Shown> = {
  next: ["outs", "next_card"],
  streets: ["streets"],
  ends: ["categories"],
};

export type View = keyof typeof NEEDS;

interface State {
  open: boolean;
  /** The view that was chosen. On a phone, none means that a grid shows. */
  view: View | undefined;
  /** The view under hands alone. */
  ahead: string;
  /** The seat whose grid is full size, where not all of them can be. */
  seat: number;
  /** Seats whose grids were asked for, although they may hold one hand. */
  editing: readonly number[];
  brush: Brush;
  /** The group that the brush fills. With none, it paints the starting range. */
  group: GroupName | undefined;
  heat: boolean;
  /** While solved: the brush paints the range, or locks hands to an action after that line. */
  tool: { does: string; line?: string } | undefined;
  /** While solved, the cell whose combos are shown. */
  cell: string | undefined;
  /** How often Solve has been pressed. */
  solves: number;
  /** Whether the last reply put a solve on screen. */
  isSolved: boolean;
  /** Whether the classes are split by kicker, once that has been chosen. */
  finer?: boolean;
  /** Whether a table under Equity has been opened that names each hand's classes. */
  namesClasses?: boolean;
  /** The class whose hands are lit on the grids, until the question changes. */
  lit: (ClassRow & { on: Question }) | undefined;
}

export type Bench = ReturnType<typeof useBench>;

export function useBench(question: Question) {
  const [state, setState] = useState<State>(() => {
    const ranged = question.players.findIndex((text) => unread(text, question.game).ranged);
    return {
      open: ranged >= 0 || hasLine(question),
      view: asksPrice(question) && !hasSolve(question) ? "price" : undefined,
      ahead: hasChips(question) ? "price" : "next",
      seat: Math.max(0, ranged),
      editing: [],
      brush: FULL_BRUSH,
      group: undefined,
      heat: false,
      tool: undefined,
      cell: undefined,
      solves: 0,
      isSolved: false,
      lit: undefined,
    };
  });
  const { compact } = mode.value;
  const { isSolved } = state;
  const open = state.open && !compact;
  const street = question.actions[question.at ?? -1]?.street ?? question.on?.street;
  const flopped = question.board.trim() && street !== "preflop";
  // Sizes is a view of a solve alone.
  const chosen = state.view === "sizes" && !isSolved ? undefined : state.view;
  const view = chosen ?? (narrow.value ? undefined : flopped ? "holds" : "equity");
  const lit = state.lit?.on === question ? state.lit : undefined;
  const shows: Shown = open ? ["outs", "streets", ...(view ? NEEDS[view] : [])] : ["story"];
  if (!open && !compact) shows.push(...(HANDS_NEED[state.ahead] ?? []));
  if (open && (lit || (view === "equity" && state.namesClasses))) shows.push("holds");
  if (open && (state.heat || state.brush.suits)) shows.push("combos");
  return {
    ...state,
    ...{ open, view, lit },
    set: (part: Partial<State>) => setState((now) => ({ ...now, ...part })),
    narrow: narrow.value,
    /** Whether there are ranges or a line, even where an embed has no room for the workbench. */
    ranged: state.open,
    seat: Math.min(state.seat, question.players.length - 1),
    /** The parts of the reply that are on screen. */
    shows: isSolved ? [] : [...new Set(shows)],
    /** The group that a tick or a slider fills. */
    marks: state.group ?? "keep",
    /** The weight that they give. Omaha ranges have none. */
    weight: GAMES[question.game].hole === 2 ? state.brush.weight : 100,
  };
}

/** A lone pot and bet are no line: they follow the board. */
function hasLine(question: Question): boolean {
  const { line, actions } = question;
  const isPlayed = actions.some(({ street, hands }) => street || hands);
  return line.length > 0 || isPlayed || hasSolve(question);
}

function hasSolve({ solve }: Question): boolean {
  return solve.street !== "" && solve.street !== "off";
}

function asksPrice({ actions, at, move, pot, stacks }: Question): boolean {
  const isAllIn = actions.length === 0 && !pot && stacks.some(Boolean);
  return at !== null || move === "shove" || isAllIn || actions.some(({ street }) => !street);
}

/** The workbench opens for a range or a line, and closes once every player has one hand again. */
export function useOpening(bench: Bench, question: Question, { players }: ReadReply): void {
  const ranged = players.some((player) => player.ranged);
  const needed = bench.editing.length > 0 || ranged || hasLine(question);
  const open = needed || (bench.ranged && !players.every(({ kind }) => kind === "hand"));
  useEffect(() => {
    // Half of a hand can read as a range, and the page must not jump at each key.
    const typing = document.activeElement?.matches(".equity-seat input.input");
    if (open === bench.ranged) return;
    if (!typing) return bench.set({ open });
    const timer = setTimeout(bench.set, TYPING_PAUSE_MS, { open });
    return () => clearTimeout(timer);
  }, [open, question.players]);
}

/** How the workbench is being used. None of this is a part of the question. */

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasChips } from "../../../poker/price";
import { type Brush, FULL_BRUSH } from "../../../poker/range/Brush";
import { isRange } from "../../../poker/spot/reading";
import { useAsk } from "../../../state/ask";
import { TYPING_PAUSE_MS } from "../../../state/pace";
import { GAMES } from "../../../ui";
import { mode } from "../../../ui/mode";
import type { GroupName } from "../line/steps";
import type { Study } from "../study";

const PHONE = matchMedia("(width < 43rem)");
const narrow = signal(PHONE.matches);
PHONE.addEventListener("change", () => {
  narrow.value = PHONE.matches;
});

export type View = "holds" | "equity" | "groups" | "next" | "price" | "flops";

/** The hands of a class, to light on each seat's grid. */
export interface Lit {
  name: string;
  label: string;
  combos: readonly (readonly string[] | undefined)[];
}

interface State {
  /** The view that was chosen. On a phone, none means that a grid shows. */
  view: View | undefined;
  /** The seat whose grid is full size, where not all of them can be. */
  seat: number;
  /** Seats whose grids were asked for, although they may hold one hand. */
  editing: readonly number[];
  brush: Brush;
  /** The group that the brush fills. With none, it paints the starting range. */
  group: GroupName | undefined;
  heat: boolean;
  /** Whether the classes are split by kicker, once that has been chosen. */
  finer?: boolean;
  lit: (Lit & { on: string }) | undefined;
}

export type Bench = ReturnType<typeof useBench>;

export function useBench(study: Study) {
  const { question, reading, board } = study;
  const [state, setState] = useState<State>({
    view: hasChips(question) ? "price" : undefined,
    seat: Math.max(
      0,
      reading.players.findIndex(({ kind }) => kind === "range"),
    ),
    editing: [],
    brush: FULL_BRUSH,
    group: undefined,
    heat: false,
    lit: undefined,
  });
  const set = (part: Partial<State>) => setState((now) => ({ ...now, ...part }));
  const open = useOpen(study, state.editing.length > 0) && !mode.value.compact;
  const view = state.view ?? (narrow.value ? undefined : board.length ? "holds" : "equity");
  const detailed = open && (state.heat || state.brush.suits || view === "equity");
  // A class stays lit only while the ranges and the board stay as they are.
  const litOn = useRef("");
  litOn.current = [...study.before, ...board].join(" ");
  return {
    ...state,
    set,
    open,
    narrow: narrow.value,
    view,
    seat: Math.min(state.seat, question.players.length - 1),
    /** The group that a tick or a slider fills. */
    marks: state.group ?? "keep",
    /** The weight that they give. Omaha ranges have none. */
    weight: GAMES[study.game].hole === 2 ? state.brush.weight : 100,
    /** Each hand's equity. */
    details: useAsk(detailed ? { ...study.request, detail: ["combos"] } : null, {
      after: study.answer,
    }),
    lit: state.lit?.on === litOn.current ? state.lit : undefined,
    light: (lit: Lit | undefined) => set({ lit: lit && { ...lit, on: litOn.current } }),
  };
}

/** The workbench opens for a range, and closes once every player has one hand again. */
function useOpen({ question, reading }: Study, asked: boolean): boolean {
  const ranged = reading.players.some((one, seat) => isRange(one, question.players[seat] ?? ""));
  const needed = asked || ranged || question.line.length > 0;
  const [open, setOpen] = useState(needed);
  const hands = reading.players.every(({ kind }) => kind === "hand");
  const wanted = needed || (open && !hands);
  useEffect(() => {
    // Half of a hand can read as a range, and the page must not jump at each key.
    const typing = document.activeElement?.matches(".equity-seat input.input");
    if (!typing) return setOpen(wanted);
    const timer = setTimeout(setOpen, TYPING_PAUSE_MS, wanted);
    return () => clearTimeout(timer);
  }, [wanted, question.players]);
  return open;
}

/** The flop tool's question, its link, and the reply that docs/flops.md describes. */

import type { Ticks } from "../../poker/classes/ticks";
import type { Request } from "../../state/ask";
import type { Link } from "../../state/link";
import type { Codec } from "../../state/question";
import { GAME_NAMES, type GameName } from "../../ui";

export interface FlopQuestion {
  game: GameName;
  hand: string;
  dead: string;
  ticks: Ticks;
  pot: string;
  bet: string;
}

export interface ListedFlop {
  flop: string;
  share: number;
}

export interface FlopReply {
  combos: number;
  flops: number;
  counts: Record<string, number>;
  chances: Record<string, number>;
  notes: string[];
  matching?: number;
  probability?: number;
  odds_against?: number | null;
  list?: { total: number; flops: ListedFlop[] };
}

export const FLOP_CODEC: Codec<FlopQuestion> = {
  example: {
    game: "holdem",
    hand: "6h5h",
    dead: "",
    ticks: {
      any_of: ["straight", "open_ended", "double_gutshot"],
      all_of: [],
      none_of: ["flush", "straight_flush"],
    },
    pot: "",
    bet: "",
  },
  read: (link) => ({
    game: link.choice("game", GAME_NAMES, "holdem"),
    hand: link.text("hand"),
    dead: link.text("dead"),
    ticks: {
      any_of: readNames(link, "any"),
      all_of: readNames(link, "all"),
      none_of: readNames(link, "none"),
    },
    pot: link.text("pot"),
    bet: link.text("bet"),
  }),
  write: ({ game, hand, dead, ticks, pot, bet }) => ({
    game: game === "holdem" ? undefined : game,
    hand,
    dead: dead || undefined,
    any: ticks.any_of.join() || undefined,
    all: ticks.all_of.join() || undefined,
    none: ticks.none_of.join() || undefined,
    pot: pot || undefined,
    bet: bet || undefined,
  }),
};

function readNames(link: Link, key: string): string[] {
  return [...new Set(link.list(key).map((name) => name.toLowerCase().replace(/[\s-]+/g, "_")))];
}

export function flopRequest({ game, hand, dead, ticks }: FlopQuestion): Request {
  return { ask: "flop", game, hand, dead, ...ticks };
}

/** The ticks that a reply answers, which while it is stale are not those on screen. */
export function ticksOf(request: Request): Ticks {
  return request as Request & Ticks;
}

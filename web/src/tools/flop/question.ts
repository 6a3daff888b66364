/** The flop tool's question, its link and its request. */

import type { AskNow } from "../../state/ask";
import type { Link } from "../../state/link";
import type { Codec } from "../../state/question";
import { GAME_NAMES, type GameName } from "../../ui/cards";
import { NO_TICKS, type Ticks } from "./ticks";

export interface FlopQuestion {
  game: GameName;
  hand: string;
  dead: string;
  ticks: Ticks;
  /** The textures that every counted flop has. */
  given: readonly string[];
  pot: string;
  bet: string;
  raise: string;
}

export const FLOP_CODEC: Codec<FlopQuestion> = {
  example: {
    game: "holdem",
    hand: "6h5h",
    dead: "",
    ticks: NO_TICKS,
    given: [],
    pot: "",
    bet: "",
    raise: "",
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
    given: readNames(link, "given"),
    pot: link.text("pot"),
    bet: link.text("bet"),
    raise: link.text("raise"),
  }),
  write: ({ game, hand, dead, ticks, given, pot, bet, raise }) => ({
    game: game === "holdem" ? undefined : game,
    hand,
    dead: dead || undefined,
    any: ticks.any_of.join() || undefined,
    all: ticks.all_of.join() || undefined,
    none: ticks.none_of.join() || undefined,
    given: given.join() || undefined,
    pot: pot || undefined,
    bet: bet || undefined,
    raise: raise || undefined,
  }),
};

function readNames(link: Link, key: string): string[] {
  return [...new Set(link.list(key).map((name) => name.toLowerCase().replace(/[\s-]+/g, "_")))];
}

/** It has one seed, so that a link to a sampled Omaha range shows the same figures. */
export function flopRequest({ game, hand, dead, ticks, given }: FlopQuestion) {
  return { ask: "flop", game, hand, dead, ...ticks, given, seed: 1 } as const;
}

/** What a reply answers, which while it is stale is not what is on screen. */
export type FlopAsked = ReturnType<typeof flopRequest>;

export function askExample(ask: AskNow): void {
  ask(flopRequest(FLOP_CODEC.example));
}

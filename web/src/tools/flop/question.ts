/** The flop tool's question, its link and its request. */

import type { AskNow } from "../../state/ask";
import { type Link, unlessUsual } from "../../state/link";
import type { Codec } from "../../state/question";
import { GAMES, type GameName } from "../../ui/cards";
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
    game: link.choice("game", GAMES, "holdem"),
    ...link.texts("hand", "dead", "pot", "bet", "raise"),
    ticks: {
      any_of: readNames(link, "any"),
      all_of: readNames(link, "all"),
      none_of: readNames(link, "none"),
    },
    given: readNames(link, "given"),
  }),
  write({ game, hand, dead, ticks, given, pot, bet, raise }) {
    const [any, all, none] = [ticks.any_of.join(), ticks.all_of.join(), ticks.none_of.join()];
    const rest = unlessUsual({ dead, any, all, none, given: given.join(), pot, bet, raise });
    return { game: game === "holdem" ? undefined : game, hand, ...rest };
  },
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

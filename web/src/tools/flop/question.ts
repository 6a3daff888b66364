/** The flop tool's question, its link and its request. */

import type { Bets } from "../../poker/price/bets";
import type { FlopReply } from "../../runtime/core";
import type { Answer, AskNow } from "../../state/ask";
import { type Link, unlessUsual } from "../../state/link";
import type { Codec, SetQuestion } from "../../state/question";
import { GAMES, type GameName } from "../../ui/cards";
import { NO_TICKS, type Ticks } from "./ticks";

export interface FlopQuestion extends Ticks, Bets {
  game: GameName;
  hand: string;
  dead: string;
  /** The textures that every counted flop has. */
  given: readonly string[];
}

/** What every part of the tool takes. */
export interface Asking {
  question: FlopQuestion;
  onChange: SetQuestion<FlopQuestion>;
  answer: Answer<FlopReply>;
  /** Lists the flops of a class, or with "matching", of the ticked ones. */
  onList(name: string | undefined): void;
}

export const FLOP_CODEC: Codec<FlopQuestion> = {
  example: {
    game: "holdem",
    hand: "6h5h",
    dead: "",
    ...NO_TICKS,
    given: [],
    pot: "",
    bet: "",
    raise: "",
  },
  read: (link) => ({
    game: link.choice("game", GAMES, "holdem"),
    ...link.texts("hand", "dead", "pot", "bet", "raise"),
    any_of: readNames(link, "any"),
    all_of: readNames(link, "all"),
    none_of: readNames(link, "none"),
    given: readNames(link, "given"),
  }),
  write({ game, hand, dead, given, pot, bet, raise, ...ticks }) {
    const [any, all, none] = [ticks.any_of.join(), ticks.all_of.join(), ticks.none_of.join()];
    const rest = unlessUsual({ dead, any, all, none, given: given.join(), pot, bet, raise });
    return { game: game === "holdem" ? undefined : game, hand, ...rest };
  },
};

function readNames(link: Link, key: string): string[] {
  return [...new Set(link.list(key).map((name) => name.toLowerCase().replace(/[\s-]+/g, "_")))];
}

/** It has one seed, so that a link to a sampled Omaha range shows the same figures. */
export function flopRequest({ game, hand, dead, any_of, all_of, none_of, given }: FlopQuestion) {
  return { ask: "flop", game, hand, dead, any_of, all_of, none_of, given, seed: 1 } as const;
}

/** What a reply answers, which while it is stale is not what is on screen. */
export type FlopAsked = ReturnType<typeof flopRequest>;

export function askExample(ask: AskNow): void {
  ask(flopRequest(FLOP_CODEC.example));
}

/** Which kind of spot to deal, and the seed that deals it. */

import type { Codec } from "../../state/question";
import { GAME_NAMES, type GameName } from "../../ui";

export const STREETS = { any: "Any", preflop: "Preflop", flop: "Flop", turn: "Turn" };
export const DRILLS = {
  equity: "Equity",
  call: "Call or fold",
  shove: "Shove or fold",
  defend: "Call a shove",
};
export const STREET_NAMES = Object.keys(STREETS) as Question["street"][];
export const DRILL_NAMES = Object.keys(DRILLS) as Question["drill"][];

export interface Question {
  drill: keyof typeof DRILLS;
  game: GameName;
  street: keyof typeof STREETS;
  seed: string;
}

export const freshSeed = () => `${Math.floor(Math.random() * 1e9)}`;

export const CODEC: Codec<Question> = {
  get example(): Question {
    return { drill: "equity", game: "holdem", street: "flop", seed: freshSeed() };
  },
  read: (link) => ({
    drill: link.choice("drill", DRILL_NAMES, "equity"),
    game: link.choice("game", GAME_NAMES, "holdem"),
    street: link.choice("street", STREET_NAMES, "any"),
    seed: link.text("seed") || freshSeed(),
  }),
  write: ({ drill, game, street, seed }) => ({
    drill: drill === "equity" ? undefined : drill,
    game: game === "holdem" ? undefined : game,
    street,
    seed,
  }),
};

/** Which kind of spot to deal, and the seed that deals it. */

import { type PlayedSpot, readSpot, writeSpot } from "../../poker/solver/play";
import type { Codec } from "../../state/question";
import { GAMES, type GameName } from "../../ui";

export const STREETS = { any: "Any", preflop: "Preflop", flop: "Flop", turn: "Turn" };
export const DRILLS = {
  equity: "Equity",
  call: "Call or fold",
  shove: "Shove or fold",
  defend: "Call a shove",
  play: "Play a solved spot",
};
export const SEATS = { either: "Either", first: "First to act", last: "Last to act" };

export interface Question {
  drill: keyof typeof DRILLS;
  game: GameName;
  street: keyof typeof STREETS;
  seed: string;
  seat: keyof typeof SEATS;
  /** The solve to play, in place of the ready one. */
  spot?: PlayedSpot;
}

export const freshSeed = () => `${Math.floor(Math.random() * 1e9)}`;

export const CODEC: Codec<Question> = {
  get example(): Question {
    return { drill: "equity", game: "holdem", street: "flop", seat: "either", seed: freshSeed() };
  },
  read: (link) => ({
    drill: link.choice("drill", DRILLS, "equity"),
    game: link.choice("game", GAMES, "holdem"),
    street: link.choice("street", STREETS, "any"),
    seed: link.text("seed") || freshSeed(),
    seat: link.choice("seat", SEATS, "either"),
    spot: readSpot(link),
  }),
  write: ({ drill, game, street, seed, seat, spot }) => ({
    drill: drill === "equity" ? undefined : drill,
    game: game === "holdem" ? undefined : game,
    street: drill === "play" && street === "any" ? undefined : street,
    seed,
    seat: seat === "either" ? undefined : seat,
    ...(spot && writeSpot(spot)),
  }),
};

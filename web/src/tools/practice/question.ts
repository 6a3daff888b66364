/** Which kind of spot to deal, and the seed that deals it. */

import { type PlayedSpot, readSpot, writeSpot } from "../../poker/solver/play";
import type { Codec } from "../../state/question";
import { GAME_NAMES, type GameName } from "../../ui";

export const STREETS = { any: "Any", preflop: "Preflop", flop: "Flop", turn: "Turn" };
export const DRILLS = {
  equity: "Equity",
  call: "Call or fold",
  shove: "Shove or fold",
  defend: "Call a shove",
  play: "Play a solved spot",
};
export const SEATS = { either: "Either", first: "First to act", last: "Last to act" };
const SEAT_NAMES = Object.keys(SEATS) as Question["seat"][];
export const STREET_NAMES = Object.keys(STREETS) as Question["street"][];
export const DRILL_NAMES = Object.keys(DRILLS) as Question["drill"][];

export interface Question {
  drill: keyof typeof DRILLS;
  game: GameName;
  street: keyof typeof STREETS;
  seed: string;
  seat: keyof typeof SEATS;
  /** The solve to play, in place of the ready one. */
  spot?: PlayedSpot | undefined;
}

export const freshSeed = () => `${Math.floor(Math.random() * 1e9)}`;

export const CODEC: Codec<Question> = {
  get example(): Question {
    return { drill: "equity", game: "holdem", street: "flop", seat: "either", seed: freshSeed() };
  },
  read: (link) => ({
    drill: link.choice("drill", DRILL_NAMES, "equity"),
    game: link.choice("game", GAME_NAMES, "holdem"),
    street: link.choice("street", STREET_NAMES, "any"),
    seed: link.text("seed") || freshSeed(),
    seat: link.choice("seat", SEAT_NAMES, "either"),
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

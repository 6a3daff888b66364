/** A spot: the question that the equity tool asks, held as it was typed. */

import { DamagedLink, unlessUsual } from "../../state/link";
import type { Codec } from "../../state/question";
import { GAMES, type GameName, readNumber } from "../../ui";

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 10;
export const METHODS = { auto: "Automatic", exact: "Exact", simulate: "Simulate" };

export interface Spot {
  game: GameName;
  /** A hand or a range each. An empty text is a random hand. */
  players: string[];
  board: string;
  dead: string;
  method: keyof typeof METHODS;
  trials: string;
  seed: string;
}

export const EXAMPLE: Spot = {
  game: "holdem",
  players: ["AhKd", "AcQd"],
  board: "9s5d2c",
  dead: "",
  method: "auto",
  trials: "",
  seed: "",
};

export const SPOT_CODEC: Codec<Spot> = {
  example: EXAMPLE,
  read(link) {
    const players = link.all("p");
    if (players.length > MOST_PLAYERS) {
      throw new DamagedLink(`It has ${players.length} players, and the most is ${MOST_PLAYERS}.`);
    }
    while (players.length < FEWEST_PLAYERS) players.push("");
    const game = link.choice("game", GAMES, "holdem");
    const method = link.choice("method", METHODS, "auto");
    return { game, players, method, ...link.texts("board", "dead", "trials", "seed") };
  },
  write: ({ game, players: p, board, dead, method, trials, seed }) =>
    unlessUsual({ game, p, board, dead, method, trials, seed }, { game: "holdem", method: "auto" }),
};

export function equityRequest({ game, players, board, dead, method, trials, seed }: Spot) {
  const [count, start] = method === "exact" ? [] : [readNumber(trials), readNumber(seed)];
  return {
    ask: "equity" as const,
    game,
    players: players.map((text) => (text.trim() ? text : "random")),
    board,
    dead,
    method,
    ...(count !== undefined && { trials: count }),
    ...(start !== undefined && { seed: start }),
  };
}

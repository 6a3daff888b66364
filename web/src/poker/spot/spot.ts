/** A spot: the question that the equity tool asks, held as it was typed. */

import { DamagedLink } from "../../state/link";
import type { Codec } from "../../state/question";
import { GAME_NAMES, type GameName, readNumber } from "../../ui";

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 10;
const METHODS = ["auto", "exact", "simulate"] as const;

export interface Spot {
  game: GameName;
  /** A hand or a range each. An empty text is a random hand. */
  players: string[];
  board: string;
  dead: string;
  method: (typeof METHODS)[number];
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
    return {
      game: link.choice("game", GAME_NAMES, "holdem"),
      players,
      board: link.text("board"),
      dead: link.text("dead"),
      method: link.choice("method", METHODS, "auto"),
      trials: link.text("trials"),
      seed: link.text("seed"),
    };
  },
  write: (spot) => ({
    game: spot.game === "holdem" ? undefined : spot.game,
    p: spot.players,
    board: spot.board || undefined,
    dead: spot.dead || undefined,
    method: spot.method === "auto" ? undefined : spot.method,
    trials: spot.trials || undefined,
    seed: spot.seed || undefined,
  }),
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

export function playerName(index: number): string {
  return `Player ${index + 1}`;
}

import { EXAMPLE, type Spot } from "../../../poker/spot/spot";
import type { GameName } from "../../../ui";

const DEALS: Record<GameName, [players: string[], board: string]> = {
  holdem: [EXAMPLE.players, EXAMPLE.board],
  omaha: [["AsAhKsKh", "JdTd9c8c"], "Qd7c2s"],
  omaha5: [["AsAhKsKh3c", "JdTd9c8c6h"], "Qd7c2s"],
  omaha6: [["AsAhKsKh3c4d", "JdTd9c8c6h5h"], "Qd7c2s"],
  omaha8: [["As2sKh3h", "AdQdQc2c"], "Qs7s4d"],
  "omaha5-8": [["As2sKh3h9c", "AdQdQc2c8h"], "Qs7s4d"],
  shortdeck: [["JhTh", "9s9d"], "Qd9c6s"],
  "shortdeck-trips": [["JhTh", "AsQc"], "Qh9h6s"],
};

/** The spot in another game. An untouched example becomes that game's; what was typed stays. */
export function inGame<Q extends Spot>(spot: Q, game: GameName): Q {
  const untouched = JSON.stringify([spot.players, spot.board]) === JSON.stringify(DEALS[spot.game]);
  if (!untouched) return { ...spot, game };
  const [players, board] = DEALS[game];
  return { ...spot, game, players, board };
}

/** Each game's opening rules and a worked example, from presets.json. */

import { type Game, type Lab, MULLIGANS, type Rules } from "./lab";
import { readAlternative, readCard } from "./parts";
import PRESETS from "./presets.json";

export { PRESETS };

export const GAME_NAMES = Object.keys(PRESETS) as Game[];

export function rulesOf(game: Game): Rules {
  const { rules } = PRESETS[game];
  const mulligan = MULLIGANS.find((rule) => rule === rules.mulligan) ?? "none";
  return { ...rules, game, mulligan, keep: rules.keep.map(readAlternative) };
}

export function exampleOf(game: Game): Lab {
  const { card, goal, turn } = PRESETS[game].example;
  return {
    ...rulesOf(game),
    cards: card.map(readCard),
    goal: goal.map(readAlternative),
    counting: "shared",
    turn,
    seat: "first",
    of: "",
    target: "",
    next: "",
    others: "",
    cost: "",
    lands: "",
  };
}

export function isMagic(game: Game): boolean {
  return game === "magic" || game === "limited" || game === "commander";
}

/** Each game's opening rules and a worked example, from the core's presets. */

import { FACTS, DECK_PRESETS as PRESETS } from "../../../runtime/core";
import { type Game, type Lab, RULE_NUMBERS, type Rules, VIEW_TEXTS, type Ways } from "./lab";
import { someHave } from "./tags";

export { PRESETS };

export const LAND = FACTS.landTag;

type Bounds = { tag: string; min: number; max: number | null };

function waysOf(given: readonly (readonly Bounds[])[]): Ways {
  return given.map((conditions) =>
    conditions.map(({ tag, min, max }) => {
      const how = max === null ? "min" : max === min ? "exactly" : "between";
      return { tag, how, count: `${min}`, upTo: how === "between" ? `${max}` : "", by: "" };
    }),
  );
}

function blanks<Key extends string>(keys: readonly Key[], value = (_: Key) => "") {
  return Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, string>;
}

function presetRules(game: Game): Rules {
  const preset = PRESETS[game];
  const numbers = blanks(RULE_NUMBERS, (key) => `${preset[key]}`);
  return {
    ...numbers,
    game,
    mulligan: preset.mulligan as Rules["mulligan"],
    keeping: "rule",
    keep: waysOf(preset.keep),
    keepFree: waysOf(preset.keep_free),
  };
}

/** A game's rules for the player's own cards. Where its example keeps for the goal, so do they. */
export function rulesOf(game: Game): Rules {
  const forGoal = PRESETS[game].keeps_for_goal;
  return { ...presetRules(game), ...(forGoal && { keeping: "goal", keep: [] }) };
}

/** The views beside the answer, before they are asked anything. */
export const UNASKED = {
  ...blanks(VIEW_TEXTS),
  pinned: "",
  of: { tag: "" },
  seen: [],
  holding: [],
  vary: [],
};

/** What a link means by the keys that it leaves out. Links already shared depend on this. */
export function linkDefaults(game: Game): Lab {
  const { cards, goal, turn } = PRESETS[game].example;
  return {
    ...presetRules(game),
    ...UNASKED,
    listed: false,
    cards: cards.map(({ name, copies, tags }) => ({ name, copies: `${copies}`, tags: [...tags] })),
    goals: [{ name: "", ways: waysOf(goal), turn: `${turn}` }],
    chosen: 0,
    counting: "shared",
    bottom: "fixed",
    seat: "first",
  };
}

export function exampleOf(game: Game): Lab {
  return { ...linkDefaults(game), ...rulesOf(game), bottom: "auto", counting: "auto" };
}

/** Whether the cards and the goal's subjects are still those of the game's example. */
export function isExample(lab: Lab): boolean {
  const essence = ({ cards, goals }: Lab) =>
    JSON.stringify([
      cards.map(({ name, copies, tags, effect }) => [name, copies, tags, effect]),
      goals.map(({ ways }) => ways.flat().map(({ how, count, tag }) => [how, count, tag])),
    ]);
  return essence(lab) === essence(exampleOf(lab.game));
}

export function isMagic(game: Game): boolean {
  return PRESETS[game].magic;
}

export function countsLands({ game, cards }: Lab): boolean {
  return isMagic(game) && someHave(cards, LAND);
}

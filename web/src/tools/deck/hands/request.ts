/** One opening hand, as the requests that deal and judge it. */

import { readNumber } from "../../../ui";
import { manaDeck } from "../casting/request";
import type { Goal, Lab } from "../question/lab";
import { countsLands } from "../question/presets";
import { handSize, number, playedCard, question } from "../question/request";
import { distinctTags, sameTag } from "../question/tags";

export const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** Whether a hand can be judged by the spells that it casts. */
export function judgesSpells(lab: Lab): boolean {
  return lab.listed && countsLands(lab) && manaDeck(lab).mulligan !== null;
}

export function dealRequest(lab: Lab) {
  const deck = { deck: number(lab.deck), hand: handSize(lab), cards: lab.cards.map(playedCard) };
  return { ask: "deck_hands", ...deck, count: 1, seed: newSeed() } as const;
}

export function adviceRequest(lab: Lab, goal: Goal | undefined) {
  const held = lab.holding.map(({ tag }) => tag);
  const copies = (tag: string) => held.filter((other) => sameTag(other, tag)).length;
  const hand = {
    holding: Object.fromEntries(distinctTags(held).map((tag) => [tag, copies(tag)])),
    mulligans: lab.mulligan === "london" ? (readNumber(lab.taken) ?? 0) : 0,
  };
  return {
    ask: "hand_advice",
    ...manaDeck(lab),
    ...hand,
    // Later hands are judged as this one is, so that the verdict agrees with the table of keeps.
    goal: goal ? { ...question({ ...lab, keeping: "best" }, goal), ...hand } : null,
  } as const;
}

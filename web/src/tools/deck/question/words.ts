/** The lab's question as sentences. */

import type { CardFacts } from "../../../runtime/core";
import { LIST } from "../../../ui";
import type { Condition, Effect, Goal, Lab } from "./lab";
import { PRESETS } from "./presets";
import { isEarly } from "./request";

export const NAMES_SHOWN = 3;
export const HOW_WORDS = { min: "at least", max: "at most", exactly: "exactly", between: "from" };

export function conditionInWords({ how, count, upTo, tag }: Condition): string {
  const amount = how === "between" ? `${count} to ${upTo}` : `${HOW_WORDS[how]} ${count}`;
  if (how !== "min" && how !== "between" && count.trim() === "0") return `no ${tag}`;
  const times = /^\d/.test(tag) ? "× " : ""; // as "1 2-drop" would read as twelve
  return `${amount} ${times}${tag}`;
}

export function turnInWords(turn: string): string {
  return turn === "0" ? "in the opening hand" : `by turn ${turn}`;
}

/** What a goal asks for, without when. */
export function waysInWords({ ways }: Pick<Goal, "ways">): string {
  return ways.map((conditions) => LIST.format(conditions.map(conditionInWords))).join("; or ");
}

export function goalInWords(goal: Goal): string {
  if (!goal.ways.flat().some((condition) => isEarly(condition, goal))) {
    return `${waysInWords(goal)} ${turnInWords(goal.turn)}`;
  }
  const dated = (condition: Condition) =>
    `${conditionInWords(condition)} ${turnInWords(isEarly(condition, goal) ? condition.by : goal.turn)}`;
  return goal.ways.map((conditions) => LIST.format(conditions.map(dated))).join("; or ");
}

/** What follows a goal's chance: "to have at least 3 Land by turn 3, going first". */
export function toHave(lab: Lab, goal: Goal): string {
  return `to have ${goalInWords(goal)}, going ${lab.seat}`;
}

export function goalName({ name }: Goal, index: number): string {
  return name.trim() || `Goal ${index + 1}`;
}

export function deckName({ cards, game }: Lab): string {
  const leaders = cards.filter((card) => card.leader).map((card) => card.name);
  return leaders.length > 0
    ? LIST.format(leaders)
    : `${PRESETS[game].label.replace(/, \d+ cards$/, "")} deck`;
}

export function effectInWords(effect: Effect | undefined): string {
  if (!effect) return "";
  const { kind, tag, count, banish, once, group } = effect;
  const words = {
    fetch: `fetches ${tag}`,
    draw: `draws ${count}`,
    look: `takes one of the top ${count}`,
    banish: `banishes ${banish}, draws ${count}`,
  };
  return `${words[kind]}${group ? `, one ${group} in all` : once ? ", once" : ""}`;
}

/** Names are parted by semicolons, since many have a comma in them. */
export function someNames(names: readonly string[], most = NAMES_SHOWN): string {
  const more = names.length - most;
  return names.slice(0, most).join("; ") + (more > 0 ? ` and ${more} more` : "");
}

/** How a land comes into play and what it needs, where that is more than its mana. */
export function landInWords({
  fetches,
  tapped,
  unless,
  returns,
  filter,
  only,
}: CardFacts): string[] {
  const remarks = [
    fetches && `finds ${fetches}`,
    tapped && !unless && "tapped",
    returns && "returns a land",
    filter && "filter",
    only,
  ];
  return remarks.filter((remark) => typeof remark === "string").filter(Boolean);
}

export function factsInWords(facts: CardFacts): string {
  const { types = [], cost, makes } = facts;
  const words = [types.join(" "), cost && `costs ${cost}`, makes && `makes ${makes}`];
  return [...words, ...landInWords(facts)].filter(Boolean).join(", ");
}

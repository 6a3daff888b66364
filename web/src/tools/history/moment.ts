/** A moment in a hand: who is in, what they hold, and the bet that someone faces. */

import { money } from "../../poker/price/PriceReport";
import { EXAMPLE, type Spot } from "../../poker/spot/spot";
import type { Question } from "./question";
import type { Action, Hand, Price, Street } from "./reply";

export type Decision = Action & { price: Price; at: string };

export interface Moment {
  street: Street;
  decisions: Decision[];
  /** Absent at the start of the street. */
  decision: Decision | undefined;
  /** The players still in, the hero first, each with their number at the table. */
  live: { name: string; number: string; dealt: string }[];
  /** Cards that were seen and have been folded. */
  folded: string;
  spot: Spot;
}

export function momentOf(hand: Hand, question: Question): Moment | undefined {
  const street = hand.streets.find(({ street }) => street === question.street) ?? hand.streets[0];
  if (!street) return undefined;
  const decisions = street.actions.flatMap(({ price, ...action }, index) =>
    price ? [{ ...action, price, at: `${index + 1}` }] : [],
  );
  const chosen = decisions.find(({ at }) => at === question.at);
  const decision = question.at === "start" ? undefined : (chosen ?? mainDecision(hand, decisions));
  const table = decision?.price ?? street;
  const live = hand.players
    .map(({ name, range }, index) => ({ name, number: `${index + 1}`, dealt: range }))
    .filter(({ name }) => table.live.includes(name))
    .sort((a, b) => Number(b.name === hand.hero) - Number(a.name === hand.hero));
  const spot: Spot = {
    ...EXAMPLE,
    game: hand.game,
    players: live.map(({ number, dealt }) => question.ranges[number] ?? dealt),
    board: street.board,
    dead: question.dead ? table.dead : "",
    pot: `${decision?.price.pot ?? (street.pot || "")}`,
    bet: `${decision?.price.bet ?? ""}`,
  };
  return { street, decisions, decision, live, folded: table.dead, spot };
}

/** The hero's last call or fold, or else the one that closed the betting. */
function mainDecision({ hero }: Hand, decisions: Decision[]): Decision | undefined {
  const own = decisions.filter(({ player, action }) => player === hero && action !== "raise");
  return own.at(-1) ?? decisions.at(-1);
}

const VERBS: Record<string, string> = {
  ante: "antes",
  dead: "posts a dead",
  blind: "posts",
  raise: "raises to",
  bet: "bets",
  call: "calls",
  check: "checks",
  fold: "folds",
  return: "takes back",
  to_act: "is to act",
};

export function actionText({ player, action, amount, all_in }: Action, currency: string): string {
  const chips = amount ? money(amount, currency) : "";
  if (!player) return `The room adds ${chips}`;
  return [player, VERBS[action], chips, all_in && "all in"].filter(Boolean).join(" ");
}

/** The whole of the lab's question in a link. What a link leaves out is as in its game's example. */

import { DamagedLink, type Link } from "../../../state/link";
import type { Codec } from "../../../state/question";
import { count, quote } from "../../../ui";
import { COUNTINGS, type Lab, MULLIGANS, RULE_NUMBERS, SEATS, VIEW_TEXTS } from "./lab";
import {
  addEffect,
  addSeen,
  readAlternative,
  readCard,
  writeAlternative,
  writeCard,
  writeEffect,
  writeSeen,
} from "./parts";
import { exampleOf, GAME_NAMES } from "./presets";

export const LAST_TURN = 20;

// Past what Python accepts, so that it can explain, yet few enough to draw at once.
const MOST_CARDS = 2_000;
const MOST_CONDITIONS = 500;

export const LAB_CODEC: Codec<Lab> = { example: exampleOf("magic"), read, write };

function write(lab: Lab) {
  return {
    game: lab.game,
    card: orBlank(lab.cards.map(writeCard)),
    effect: lab.cards.flatMap(writeEffect),
    seen: lab.cards.flatMap(writeSeen),
    goal: orBlank(lab.goal.map(writeAlternative)),
    counting: lab.counting,
    turn: lab.turn,
    seat: lab.seat,
    keep: orBlank(lab.keep.map(writeAlternative)),
    ...Object.fromEntries(VIEW_TEXTS.map((key) => [key, lab[key] || undefined])),
    ...Object.fromEntries(RULE_NUMBERS.map((key) => [key, lab[key]])),
    mulligan: lab.mulligan,
  };
}

function read(link: Link): Lab {
  const lab = exampleOf(link.choice("game", GAME_NAMES, "magic"));
  const [cards, goal, keep] = [link.all("card"), link.all("goal"), link.all("keep")];
  if (cards.length > MOST_CARDS || `${goal},${keep}`.split(",").length > MOST_CONDITIONS) {
    throw new DamagedLink(
      `It has over ${count(MOST_CARDS)} cards or ${MOST_CONDITIONS} conditions.`,
    );
  }
  if (cards.length > 0) Object.assign(lab, { cards: filled(cards).map(readCard), goal: [] });
  if (goal.length > 0) lab.goal = filled(goal).map(readAlternative);
  if (keep.length > 0) lab.keep = filled(keep).map(readAlternative);
  for (const text of link.all("effect")) addEffect(lab.cards, text);
  for (const text of link.all("seen")) addSeen(lab.cards, text);
  lab.hand2 = link.text("hand", lab.hand2);
  for (const key of [...RULE_NUMBERS, ...VIEW_TEXTS]) lab[key] = link.text(key, lab[key]);
  return {
    ...lab,
    turn: readTurn(link.text("turn", lab.turn)),
    seat: link.choice("seat", SEATS, lab.seat),
    counting: link.choice("counting", COUNTINGS, lab.counting),
    mulligan: link.choice("mulligan", MULLIGANS, lab.mulligan),
  };
}

function readTurn(text: string): string {
  if (/^\d+$/.test(text) && Number(text) <= LAST_TURN) return `${Number(text)}`;
  throw new DamagedLink(`Its turn is ${quote(text)}, not a number from 0 to ${LAST_TURN}.`);
}

/** An empty list is written as one blank, to tell it from a list that was left out. */
function orBlank(items: string[]): string[] {
  return items.length > 0 ? items : [""];
}

function filled(items: string[]): string[] {
  return items.filter(Boolean);
}

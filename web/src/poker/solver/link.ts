/** A solve in a link: `solver=1&solve=turn`. */

import { type Link, linkTo } from "../../state/link";
import type { Hand } from "../hand/hand";
import { type Cards, studyValues } from "../hand/link";

const VERSION = "1";
const FROM = ["", "off", "flop", "turn", "river"] as const;

export interface Solved {
  /** The first street of the solve. With none, a river solves by itself unless this is `off`. */
  street: (typeof FROM)[number];
  /** The hero's hand, which is shown whether or not their range has it. */
  cards: string;
}

export function readSolved(link: Link): Solved {
  link.expectVersion("solver", VERSION, "solve");
  return { street: link.choice("solve", FROM, ""), cards: link.text("cards") };
}

export function writeSolved({ street, cards }: Solved) {
  return street ? { solver: VERSION, solve: street, cards: cards || undefined } : {};
}

/** An `href` that opens a hand in the equity tool, solved. */
export function solvedLink(cards: Cards, hand: Hand, solved: Solved): string {
  return linkTo("equity", { ...studyValues(cards, hand), ...writeSolved(solved) });
}

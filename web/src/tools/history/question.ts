/** The history tool's question: one hand, a moment in it, and what its players might hold. */

import type { Hand } from "../../poker/hand/hand";
import { readTerms, writeTerms } from "../../poker/hand/link";
import { DamagedLink, unlessUsual } from "../../state/link";
import type { Codec, SetQuestion } from "../../state/question";
import type { Source } from "./source/files";

/** "main" is the street of the hand's main decision. */
const STREETS = ["preflop", "flop", "turn", "river", "main"];
const BOARDS = ["1", "2", "3", "4"];

export interface Question {
  /** The chosen hand alone. The file that it came from would not fit in a link. */
  text: string;
  street: string;
  /** "start", "end", "result", the number of an action on the street, or "" for its main decision. */
  at: string;
  /** Which board, from 1, where there are several. */
  board: string;
  /** Hands and ranges that replace the history's, by the player's number. */
  ranges: Record<string, string>;
  /** The numbers of the players behind who are taken to call. */
  callers: string[];
  dead: boolean;
  /** The rake or the prizes, where the user has given them. */
  terms: Partial<Hand>;
  /** Where the solver's review starts: a street, an action's number, "first", or "" for none. */
  review: string;
  // The rest is no part of a link.
  source?: Source;
  /** Whose results the report gives. Empty for whoever's cards are dealt face up. */
  hero?: string;
  showsReport?: boolean;
  /** The hand as it was, while `text` is without names. */
  named?: string;
}

export interface Asking {
  question: Question;
  onChange: SetQuestion<Question>;
}

const EXAMPLE = `PokerStars Hand #1: Hold'em No Limit ($0.50/$1.00 USD)
Table 'Example' 6-max Seat #1 is the button
Seat 1: Hero ($100 in chips)
Seat 2: Small ($100 in chips)
Seat 3: Villain ($100 in chips)
Small: posts small blind $0.50
Villain: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [Ah 5h]
Hero: raises $2 to $3
Small: folds [Jh 4c]
Villain: calls $2
*** FLOP *** [9h 7h 2c]
Villain: bets $4
Hero: calls $4
*** TURN *** [9h 7h 2c] [Ks]
Villain: bets $12
Hero: calls $12
*** RIVER *** [9h 7h 2c Ks] [3h]
Villain: checks
Hero: bets $25
Villain: calls $25
*** SHOW DOWN ***
Hero: shows [Ah 5h] (a flush, Ace high)
Villain: shows [9s 9d] (three of a kind, Nines)
Hero collected $88.50 from pot
*** SUMMARY ***
Total pot $88.50 | Rake $0`;

export function aboutHand(text: string) {
  return {
    text,
    street: "main",
    at: "",
    board: "1",
    ranges: {},
    callers: [],
    terms: {},
    review: "",
    named: undefined,
  };
}

export const CODEC: Codec<Question> = {
  example: { ...aboutHand(EXAMPLE), street: "flop", dead: true },
  read: (link) => ({
    ...link.texts("text", "at", "review"),
    street: link.choice("street", STREETS, "preflop"),
    board: link.choice("board", BOARDS, "1"),
    ranges: Object.fromEntries(link.all("p").map(readRange)),
    callers: link.all("caller"),
    dead: link.choice("folded", ["dead", "live"], "dead") === "dead",
    terms: readTerms(link),
  }),
  write: ({ text, street, at, board, ranges, callers, dead, terms, review }) => ({
    street,
    ...unlessUsual({ at, board, review }, { board: "1" }),
    folded: dead ? undefined : "live",
    p: Object.entries(ranges).map(([player, range]) => `${player}:${range}`),
    caller: callers,
    ...writeTerms(terms),
    text,
  }),
};

function readRange(entry: string): [string, string] {
  const [, player, range = ""] = /^(\d+):(.*)$/s.exec(entry) ?? [];
  if (!player) throw new DamagedLink("A range in it does not say whose it is.");
  return [player, range];
}

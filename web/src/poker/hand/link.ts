/** A hand in a link: `hand=1&pos=BB&pos=BTN&stack=100bb&pot=5.5&act=flop:2:bet:33%`. */

import {
  byKey,
  byPart,
  DamagedLink,
  damaged,
  type Link,
  type LinkValues,
  linkTo,
  unlessUsual,
} from "../../state/link";
import { quote } from "../../ui/format";
import { type Action, type Hand, STREETS } from "./hand";

const HAND_VERSION = "1";
const MOST_VALUES = 10_000;
const MOST_SEATS = 25;

// Each key of the link, with the part of the hand that it holds as typed.
const TEXTS = {
  sb: "small_blind",
  bb: "big_blind",
  ante: "ante",
  pot: "pot",
  rake: "rake",
  cap: "cap",
  currency: "currency",
  paid: "paid_now",
  otherbounty: "other_bounty",
  calls: "calls",
} as const;
const LISTS = {
  name: "names",
  pos: "positions",
  stack: "stacks",
  bounty: "bounties",
  shown: "shown",
  prize: "prizes",
  other: "others",
} as const;
const TERM_TEXTS = ["rake", "cap", "paid", "otherbounty"] as const;
const TERM_LISTS = ["prize", "other"] as const;
const ACTION = /^(?:(preflop|flop|turn|river):)?(\d+):(fold|check|call|bet|raise)(?::(.*))?$/s;
const POST = /^(\d+):(ante|dead|blind):(.*)$/s;
const TAKES = /^(\d+):(.*)$/s;

export function readHand(link: Link): Hand {
  link.expectVersion("hand", HAND_VERSION, "hand");
  const actions = parts(link, "act", ACTION).map(([street = "", seat, move, size = ""]) => {
    return { street, seat: index(seat, MOST_SEATS), move, size } as Action;
  });
  for (const [number, hands = ""] of parts(link, "takes", TAKES)) {
    Object.assign(actions[index(number, actions.length)] ?? {}, { hands });
  }
  const at = link.text("at");
  return {
    ...byPart(TEXTS, (key) => link.text(key)),
    ...byPart(LISTS, (key) => readAmounts(link, key)),
    posts: parts(link, "post", POST).map(([seat, kind, size = ""]) => {
      return { seat: index(seat, MOST_SEATS), kind, size } as Hand["posts"][number];
    }),
    start: link.choice("from", ["", ...STREETS], ""),
    tournament: link.choice("play", ["cash", "tournament"], "cash") === "tournament",
    actions,
    hero: index(link.text("hero") || "1", MOST_SEATS),
    at: at ? index(at, actions.length + 1) : null,
    move: link.choice("move", ["call", "shove"], "call"),
    pushfold: link.choice("pushfold", ["0", "1"], "0") === "1",
    folds: readAmounts(link, "folds").map((seat) => index(seat, MOST_SEATS)),
  };
}

export function writeHand(hand: Hand): LinkValues {
  const values: LinkValues = {
    ...byKey(LISTS, (part) => trimmed(hand[part])),
    ...byKey(TEXTS, (part) => hand[part] || []),
    post: hand.posts.map(({ seat, kind, size }) => `${seat + 1}:${kind}:${size}`),
    from: hand.start || [],
    play: hand.tournament ? "tournament" : [],
    act: hand.actions.map(({ street, seat, move, size }) =>
      [street, seat + 1, move, size].filter(Boolean).join(":"),
    ),
    takes: hand.actions.flatMap(({ hands }, at) => (hands ? `${at + 1}:${hands}` : [])),
    hero: hand.hero ? hand.hero + 1 : [],
    at: hand.at === null || hand.at > hand.actions.length ? [] : hand.at + 1,
    move: hand.move === "call" ? [] : hand.move,
    pushfold: hand.pushfold ? 1 : [],
    folds: hand.folds.map((seat) => `${seat + 1}`),
  };
  return Object.values(values).flat().length > 0 ? { hand: HAND_VERSION, ...values } : {};
}

/** What a user may add to a history: its rake, or its prizes. An empty text clears the history's. */
export function readTerms(link: Link): Partial<Hand> {
  const given = (key: string) => readAmounts(link, key).length > 0;
  return Object.fromEntries([
    ...TERM_TEXTS.filter(given).map((key) => [TEXTS[key], link.text(key)]),
    ...TERM_LISTS.filter(given).map((key) => [LISTS[key], readAmounts(link, key)]),
  ]);
}

export function writeTerms(terms: Partial<Hand>): LinkValues {
  return Object.fromEntries([
    ...TERM_TEXTS.map((key) => [key, terms[TEXTS[key]]]),
    ...TERM_LISTS.map((key) => [key, trimmed(terms[LISTS[key]] ?? [])]),
  ]);
}

export interface Cards {
  game?: string;
  /** A hand or a range for each of the first seats. */
  players: readonly string[];
  board?: string;
  dead?: string;
}

export function studyValues({ game, players: p, board, dead }: Cards, hand: Hand): LinkValues {
  return { ...unlessUsual({ game, p, board, dead }, { game: "holdem" }), ...writeHand(hand) };
}

/** An `href` that opens a whole hand in the equity tool. */
export function studyLink(cards: Cards, hand: Hand): string {
  return linkTo("equity", studyValues(cards, hand));
}

/** The texts, without the empty ones at their end. */
export function trimmed(texts: readonly string[]): string[] {
  return texts.slice(0, texts.findLastIndex((text) => text.trim()) + 1);
}

export function padded(texts: readonly string[], length: number): string[] {
  return Array.from({ length }, (_, index) => texts[index] ?? "");
}

export function readAmounts(link: Link, key: string): string[] {
  const texts = link.all(key);
  if (texts.length <= MOST_VALUES) return texts;
  throw new DamagedLink(`It gives ${quote(key)} too many times.`);
}

export function parts(link: Link, key: string, form: RegExp): (string | undefined)[][] {
  return readAmounts(link, key).map((text) => {
    const found = form.exec(text);
    if (found) return found.slice(1);
    throw damaged("part", text);
  });
}

/** A link counts from 1. */
export function index(text: string | undefined, most: number): number {
  const number = Number(text);
  if (Number.isInteger(number) && number >= 1 && number <= most) return number - 1;
  throw new DamagedLink(`It gives ${quote(text ?? "")} for a number from 1 to ${most}.`);
}

/** A tournament's table, held as it was typed. */

import { amount, list, trimmed } from "../../poker/price/amounts";
import { padded, readAmounts, type Seats } from "../../poker/price/money";
import type { AskNow } from "../../state/ask";
import type { Codec } from "../../state/question";

export const VIEWS = { icm: "Prize shares", pushfold: "Push/fold", chart: "Heads-up chart" };
const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
const ANTES = ["each", "bb"] as const;

export interface Question extends Seats {
  view: keyof typeof VIEWS;
  prizes: string[];
  small: string;
  big: string;
  ante: string;
  /** Who posts the ante: each seat, or the big blind for all. */
  posts: (typeof ANTES)[number];
}

export type Change = (change: Partial<Question>) => void;

export const CODEC: Codec<Question> = {
  example: {
    view: "icm",
    names: [],
    stacks: ["5000", "3000", "2000"],
    prizes: ["50", "30", "20"],
    small: "150",
    big: "300",
    ante: "",
    posts: "each",
  },
  read(link) {
    const stacks = readAmounts(link, "stack");
    return {
      view: link.choice("view", VIEW_NAMES, "icm"),
      names: readAmounts(link, "name"),
      stacks: padded(stacks, Math.max(2, stacks.length)),
      prizes: readAmounts(link, "prize"),
      small: link.text("sb", "0.5"),
      big: link.text("bb", "1"),
      ante: link.text("ante"),
      posts: link.choice("posts", ANTES, "each"),
    };
  },
  write: (question) => ({
    view: question.view,
    stack: question.stacks,
    name: trimmed(question.names),
    prize: trimmed(question.prizes),
    sb: question.small,
    bb: question.big,
    ante: question.ante || undefined,
    posts: question.posts === "each" ? undefined : question.posts,
  }),
};

export function tableKeys({ stacks, prizes }: Question) {
  return { stacks: list(stacks), prizes: list(trimmed(prizes)) };
}

export function blindKeys({ small, big, ante, posts }: Question) {
  return {
    blinds: list([small, big]),
    ante: posts === "each" ? amount(ante) : undefined,
    big_blind_ante: posts === "bb" ? amount(ante) : undefined,
  };
}

export function askExample(ask: AskNow): void {
  ask({ ask: "icm", ...tableKeys(CODEC.example) });
}

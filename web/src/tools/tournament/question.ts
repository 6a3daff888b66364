/** A tournament's table, held as it was typed. */

import { index, padded, parts, readAmounts, trimmed } from "../../poker/hand/link";
import type { Seats } from "../../poker/price/SeatList";
import type { Answer, AskNow } from "../../state/ask";
import { byKey, byPart } from "../../state/link";
import type { Codec, SetQuestion } from "../../state/question";

export const VIEWS = { icm: "Prize shares", pushfold: "Push/fold", chart: "Heads-up chart" };
export const ANTES = { each: "Each player", bb: "The big blind, for all" };
// Each optional key of the link, with the part of the question that it holds.
const TEXTS = {
  ante: "ante",
  rake: "rake",
  cap: "cap",
  paid: "paidNow",
  others: "otherPlayers",
  average: "otherAverage",
  otherstacks: "otherStacks",
  otherbounty: "otherBounty",
  playfor: "playFor",
  round: "roundTo",
} as const;
const LOCK = /^(\d):((?:\d,?)*):(raised)?:(.*)$/s;
const OPEN = /^(\d):([^:]*):(.*)$/s;

export type Text = (typeof TEXTS)[keyof typeof TEXTS];

export interface Lock {
  seat: number;
  after: number[];
  raised: boolean;
  hands: string;
}

export interface Question extends Seats, Record<Text, string> {
  view: keyof typeof VIEWS;
  prizes: string[];
  small: string;
  big: string;
  /** Who posts the ante: each seat, or the big blind for all. */
  posts: keyof typeof ANTES;
  /** The seat whose range is shown, and those that have not folded to it. */
  you: number;
  playing: number[];
  locks: Lock[];
  open: { seat: number; to: string; hands: string } | null;
}

/** What every part of the tool takes. */
export interface Asking<Reply = unknown> {
  answer: Answer<Reply>;
  question: Question;
  onChange: SetQuestion<Question>;
}

/** What belongs to one arrangement of the seats. */
export const NO_SPOT = { you: 0, playing: [], locks: [], open: null };

export const CODEC: Codec<Question> = {
  example: {
    ...byPart(TEXTS, () => ""),
    ...NO_SPOT,
    view: "icm",
    names: [],
    stacks: ["5000", "3000", "2000"],
    prizes: ["50", "30", "20"],
    bounties: [],
    small: "150",
    big: "300",
    posts: "each",
  },
  read(link) {
    const given = readAmounts(link, "stack");
    const stacks = padded(given, Math.max(2, given.length));
    const seat = (text = "") => index(text, stacks.length);
    const [open] = parts(link, "open", OPEN);
    return {
      ...byPart(TEXTS, (key) => link.text(key)),
      view: link.choice("view", VIEWS, "icm"),
      names: readAmounts(link, "name"),
      stacks,
      prizes: readAmounts(link, "prize"),
      bounties: readAmounts(link, "bounty"),
      small: link.text("sb", "0.5"),
      big: link.text("bb", "1"),
      posts: link.choice("posts", ANTES, "each"),
      you: seat(link.text("you") || "1"),
      playing: link.list("in").map(seat),
      locks: parts(link, "lock", LOCK).map(([own, after = "", raised, hands = ""]) => ({
        seat: seat(own),
        after: after.split(",").filter(Boolean).map(seat),
        raised: Boolean(raised),
        hands,
      })),
      open: open ? { seat: seat(open[0]), to: open[1] ?? "", hands: open[2] ?? "" } : null,
    };
  },
  write: ({ open, ...question }) => ({
    view: question.view,
    stack: question.stacks,
    name: trimmed(question.names),
    prize: trimmed(question.prizes),
    bounty: trimmed(question.bounties),
    sb: question.small,
    bb: question.big,
    ...byKey(TEXTS, (part) => question[part] || []),
    posts: question.posts === "each" ? undefined : question.posts,
    you: question.you ? question.you + 1 : undefined,
    in: numbers(question.playing) || undefined,
    lock: question.locks.map(
      ({ seat, after, raised, hands }) =>
        `${seat + 1}:${numbers(after)}:${raised ? "raised" : ""}:${hands}`,
    ),
    open: open ? `${open.seat + 1}:${open.to}:${open.hands}` : undefined,
  }),
};

/** A link counts seats from 1. */
function numbers(seats: readonly number[]): string {
  return seats.map((seat) => seat + 1).join();
}

export function typed(text: string): string | undefined {
  return text.trim() || undefined;
}

/** What is no number goes as it was typed, for the core to quote. */
export function inPercent(text: string): string {
  return text
    .replace("%", "")
    .trim()
    .replace(/[\d.]$/, "$&%");
}

/** An empty box goes as null, for the core to name. */
function listed(texts: readonly string[]): string[] {
  return texts.map((text) => typed(text) ?? null) as string[];
}

export function hasBounties({ bounties }: Question): boolean {
  return trimmed(bounties).length > 0;
}

export function hasOthers({ otherPlayers, otherAverage, otherStacks }: Question): boolean {
  return [otherPlayers, otherAverage, otherStacks].some(typed);
}

export function tableKeys(question: Question) {
  const { stacks, prizes, bounties, paidNow, otherStacks } = question;
  const hunted = hasBounties(question);
  const others = typed(otherStacks)
    ? { stacks: otherStacks }
    : { players: typed(question.otherPlayers), average: typed(question.otherAverage) };
  return {
    stacks: listed(stacks),
    prizes: listed(trimmed(prizes)),
    bounties: hunted ? padded(bounties, stacks.length).map((text) => typed(text) ?? 0) : undefined,
    paid_now: hunted && typed(paidNow) ? inPercent(paidNow) : undefined,
    others: hasOthers(question)
      ? { ...others, bounty: hunted ? typed(question.otherBounty) : undefined }
      : undefined,
  };
}

export function icmRequest(question: Question) {
  const big_blind = hasBounties(question) ? typed(question.big) : undefined;
  return { ask: "icm", ...tableKeys(question), big_blind } as const;
}

export function blindKeys({ small, big, ante, posts, rake, cap }: Question) {
  return {
    blinds: listed([small, big]),
    ante: posts === "each" ? typed(ante) : undefined,
    big_blind_ante: posts === "bb" ? typed(ante) : undefined,
    rake: typed(rake) ? { share: inPercent(rake), cap: typed(cap) } : undefined,
  };
}

export function askExample(ask: AskNow): void {
  ask(icmRequest(CODEC.example));
}

/** Cards in a link: a `card` key for each, and further keys that name a card by its number. */

import type { Link, LinkValues } from "../../../state/link";
import { readFacts, writeFacts } from "../packs/facts";
import { type Card, EFFECTS, type Effect } from "./lab";
import { damaged, joined, orBlank, split } from "./parts";
import { copiesOf } from "./tags";

interface Detail {
  /** What a damaged value should have been. */
  what: string;
  /** The values after the card's number, or nothing if the card needs no such key. */
  write(card: Card, pinned: boolean): (string | number)[] | false | undefined;
  read(values: string[], card: Card): Partial<Card> | false | undefined;
}

const isCount = (text: string) => /^\d{1,5}$/.test(text);

const DETAILS: Record<string, Detail> = {
  effect: {
    what: "an effect",
    write: ({ effect }) => effect && writeEffect(effect),
    read: readEffect,
  },
  group: {
    what: "an effect’s group",
    write: ({ effect }) => effect?.group !== undefined && [effect.group],
    read: ([group], { effect }) =>
      effect && group !== undefined && { effect: { ...effect, group } },
  },
  side: {
    what: "a number of sideboard copies",
    write: ({ side = 0 }) => side > 0 && [side],
    read: ([side = ""]) => isCount(side) && { side: Number(side) },
  },
  leader: {
    what: "a commander",
    write: ({ leader, guessed }) => leader && (guessed ? ["guessed"] : []),
    read: ([how]) => ({ leader: true, guessed: how === "guessed" }),
  },
  facts: {
    what: "a card’s facts",
    write: ({ facts }) => facts && [writeFacts(facts)],
    read: ([text]) => text !== undefined && { facts: readFacts(text) },
  },
  as: {
    what: "a card’s name in its list",
    write: ({ source, name }) => source !== undefined && source !== name && [source],
    read: ([source]) => source !== undefined && { source },
  },
  was: {
    what: "a card’s pinned copies",
    write(card, pinned) {
      const { copies = 0, side = 0 } = card.was ?? {};
      return pinned && (copies !== copiesOf(card) || side !== (card.side ?? 0)) && [copies, side];
    },
    read: ([copies = "", side = ""]) =>
      [copies, side].every(isCount) && { was: { copies: Number(copies), side: Number(side) } },
  },
};

export function writeCards(cards: readonly Card[], pinned: boolean): LinkValues {
  const details = Object.entries(DETAILS).map(([key, { write }]) => [
    key,
    cards.flatMap((card, index) => {
      const values = write(card, pinned);
      return values ? joined([index, ...values]) : [];
    }),
  ]);
  const card = cards.map(({ copies, name, tags }) => joined([copies, name, ...tags]));
  return { card: orBlank(card), ...Object.fromEntries(details) };
}

/** `copies:name:tag:tag…` */
export function readCard(text: string): Card {
  const [copies = "", name, ...tags] = split(text);
  return name === undefined ? damaged(text, "a card") : { name, copies, tags };
}

export function withDetails(plain: readonly Card[], link: Link, pinned: boolean): Card[] {
  const cards: Card[] = plain.map((card) => ({ ...card, source: card.name }));
  for (const [key, { what, read }] of Object.entries(DETAILS)) {
    for (const text of link.all(key)) {
      const card = cardNamedIn(text, cards);
      Object.assign(card, read(split(text).slice(1), card) || damaged(text, what));
    }
  }
  for (const card of cards) {
    card.was = pinned ? (card.was ?? { copies: copiesOf(card), side: card.side ?? 0 }) : undefined;
  }
  return cards;
}

/** The card whose number a value starts with. */
export function cardNamedIn(text: string, cards: readonly Card[]): Card {
  const [index] = split(text);
  return cards[index ? Number(index) : -1] ?? damaged(text, "about one of the cards");
}

/** `fetch:tag`, `draw:2`, `look:5` or `banish:10:2`, then perhaps `:once` */
function writeEffect({ kind, tag, count, banish, once }: Effect): string[] {
  const values = kind === "fetch" ? [tag] : kind === "banish" ? [banish, count] : [count];
  return [kind, ...values, ...(once ? ["once"] : [])];
}

function readEffect([word, ...rest]: string[]): Partial<Card> | undefined {
  const kind = EFFECTS.find((kind) => kind === word);
  const banish = (kind === "banish" ? rest.shift() : "10") ?? "";
  const [value, once] = rest;
  if (!kind || value === undefined || (once ?? "once") !== "once") return undefined;
  const [tag, count] = kind === "fetch" ? [value, "2"] : ["", value];
  return { effect: { kind, tag, count, banish, once: Boolean(once) } };
}

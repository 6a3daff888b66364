/** The facts that were entered or looked up on this device. A key a card lets tabs share them. */

import { signal } from "@preact/signals";
import type { CardFacts, EnteredCard } from "../../../runtime/core";
import { withLastChange } from "../../../state/undo";
import { ifStored, toast } from "../../../ui";
import type { Game } from "../question/lab";
import { isMagic } from "../question/presets";
import { readFacts, writeFacts } from "./facts";

const VERSION = 2; // the first had fewer kinds of fact, and neither `code` nor `from`
const MOST_SENT = 5_000;

export interface Remembered extends EnteredCard {
  /** The service that it was looked up in. Without one, the user entered it. */
  from?: string;
}

/** Counts the changes, so that whatever reads the memory follows it. */
const changes = signal(0);
let warned = false;

function prefix(game: Game): string {
  return `card-odds:card-facts:${isMagic(game) ? "magic" : game}:`;
}

function keyOf(game: Game, { name, code }: Pick<Remembered, "name" | "code">): string {
  return prefix(game) + (code ?? name).trim().toLowerCase();
}

/** Gives what was there before. */
function store(key: string, text: string | null): string | null {
  try {
    const before = localStorage.getItem(key);
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    changes.value++;
    return before;
  } catch {
    if (!warned) toast("This device cannot remember card facts. They stay in the deck’s link.");
    warned = true;
    return null;
  }
}

function written(card: Remembered): string | null {
  const facts = writeFacts(card.facts);
  return facts ? JSON.stringify({ version: VERSION, ...card, facts }) : null;
}

export function remember(game: Game, card: Remembered): void {
  store(keyOf(game, card), written(card));
}

/** Remembers what the last change to the deck said of a card, until that change is undone. */
export function rememberEdit(game: Game, name: string, facts: CardFacts): void {
  const [key, text] = [keyOf(game, { name }), written({ name, facts })];
  const before = store(key, text);
  withLastChange({ undo: () => store(key, before), redo: () => store(key, text) });
}

/** Gives the way to bring them back. */
export function forget(game: Game, cards: readonly Remembered[]): () => void {
  const gone = cards.map((card) => [keyOf(game, card), store(keyOf(game, card), null)] as const);
  return () => {
    for (const [key, text] of gone) store(key, text);
  };
}

export function remembered(game: Game): Remembered[] {
  changes.value;
  const keys = ifStored(() => Object.keys(localStorage)) ?? [];
  const own = keys.filter((key) => key.startsWith(prefix(game))).sort();
  // An entry that is damaged, or from a newer version, is passed over and left as it is.
  return own.flatMap((key) => ifStored(() => stored(key)) ?? []);
}

/** As a request's `known`. Of two with one name the later stands, so the user's own come last. */
export function knownCards(game: Game): EnteredCard[] {
  return remembered(game)
    .toSorted((a, b) => Number(!a.from) - Number(!b.from))
    .slice(-MOST_SENT)
    .map(({ from, ...card }) => card);
}

function stored(key: string): Remembered | undefined {
  const { version, name, facts, code, from } = JSON.parse(localStorage.getItem(key) ?? "");
  if (!(version <= VERSION) || typeof name !== "string") return undefined;
  return { name, facts: readFacts(facts), ...(code && { code }), ...(from && { from }) };
}

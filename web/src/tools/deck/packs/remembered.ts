/** The facts that the user has entered, in localStorage. A key for each card lets tabs share them. */

import type { CardFacts, EnteredCard } from "../../../runtime/core";
import { toast } from "../../../ui";
import type { Game } from "../question/lab";
import { isMagic } from "../question/presets";
import { readFacts, writeFacts } from "./facts";

const VERSION = 1;
const MOST_SENT = 5_000;

let warned = false;

function prefix(game: Game): string {
  return `card-odds:card-facts:${isMagic(game) ? "magic" : game}:`;
}

/** With no facts, forgets the card. */
export function remember(game: Game, name: string, facts: CardFacts): void {
  const key = prefix(game) + name.trim().toLowerCase();
  const text = writeFacts(facts);
  try {
    if (text) localStorage.setItem(key, JSON.stringify({ version: VERSION, name, facts: text }));
    else localStorage.removeItem(key);
  } catch {
    if (!warned) toast("This device cannot remember card facts. They stay in the deck’s link.");
    warned = true;
  }
}

export function remembered(game: Game): EnteredCard[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix(game)));
    return keys.sort().slice(0, MOST_SENT).flatMap(stored);
  } catch {
    return [];
  }
}

/** An entry that is damaged, or from a newer version, is passed over and left as it is. */
function stored(key: string): EnteredCard[] {
  try {
    const { version, name, facts } = JSON.parse(localStorage.getItem(key) ?? "");
    const readable = version === VERSION && typeof name === "string";
    return readable ? [{ name, facts: readFacts(facts) }] : [];
  } catch {
    return [];
  }
}

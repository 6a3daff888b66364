/** Cards, effects and goals as the short texts that links and presets hold. */

import { DamagedLink } from "../../../state/link";
import { quote } from "../../../ui";
import { type Card, type Condition, EFFECTS, type Effect, HOWS } from "./lab";

// Inside a part, each of these is written as a tilde and its place here.
const MARKS = "~:,";

function joined(parts: readonly (string | number)[], marks = /[~:]/g): string {
  return parts.map((part) => `${part}`.replace(marks, (m) => `~${MARKS.indexOf(m)}`)).join(":");
}

function split(text: string): string[] {
  const restore = (_: string, place: string) => MARKS.charAt(Number(place));
  return text.split(":").map((part) => part.replace(/~([012])/g, restore));
}

function damaged(text: string, what: string): never {
  throw new DamagedLink(`${quote(text)} is not ${what}.`);
}

/** `copies:name:tag:tag…` */
export function writeCard({ copies, name, tags }: Card): string {
  return joined([copies, name, ...tags]);
}

export function readCard(text: string): Card {
  const [copies = "", name, ...tags] = split(text);
  return name === undefined ? damaged(text, "a card") : { name, copies, tags };
}

/** `min:3:Land,between:1:2:Ramp` */
export function writeAlternative(conditions: readonly Condition[]): string {
  const write = ({ how, count, upTo, tag }: Condition) =>
    joined(how === "between" ? [how, count, upTo, tag] : [how, count, tag], /[~:,]/g);
  return conditions.map(write).join(",");
}

export function readAlternative(text: string): Condition[] {
  return text.split(",").map((condition) => {
    const [word, count = "", ...rest] = split(condition);
    const how = HOWS.find((how) => how === word);
    const upTo = how === "between" ? rest.shift() : "";
    const [tag] = rest;
    if (how && upTo !== undefined && tag !== undefined && rest.length === 1) {
      return { how, count, upTo, tag };
    }
    return damaged(condition, "a condition");
  });
}

/** `index:fetch:tag`, `index:draw:2`, `index:look:5` or `index:banish:10:2`, then perhaps `:once` */
export function writeEffect({ effect }: Card, index: number): string[] {
  if (!effect) return [];
  const { kind, tag, count, banish, once } = effect;
  const values = kind === "fetch" ? [tag] : kind === "banish" ? [banish, count] : [count];
  return [joined([index, kind, ...values, ...(once ? ["once"] : [])])];
}

export function addEffect(cards: Card[], text: string): void {
  const [index, word, ...rest] = split(text);
  const kind = EFFECTS.find((kind) => kind === word);
  const banish = kind === "banish" ? rest.shift() : "10";
  const [value, once] = rest;
  if (!kind || value === undefined || (once ?? "once") !== "once") {
    damaged(text, "an effect");
  }
  const [tag, count] = kind === "fetch" ? [value, "2"] : ["", value];
  const effect: Effect = { kind, tag, count, banish: banish ?? "", once: Boolean(once) };
  cardAt(cards, index, text).effect = effect;
}

/** `index:held:gone` */
export function writeSeen({ held = "", gone = "" }: Card, index: number): string[] {
  return held || gone ? [joined([index, held, gone])] : [];
}

export function addSeen(cards: Card[], text: string): void {
  const [index, held, gone] = split(text);
  if (gone === undefined) damaged(text, "a count of cards seen");
  Object.assign(cardAt(cards, index, text), { held, gone });
}

function cardAt(cards: Card[], index: string | undefined, text: string): Card {
  return cards[index ? Number(index) : -1] ?? damaged(text, "about one of the cards");
}

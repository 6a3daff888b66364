/** A card's facts in a link: its types, then each other fact after a bar and its letter. */

import type { CardFacts } from "../../../runtime/core";
import { DamagedLink } from "../../../state/link";
import { quote } from "../../../ui";

const TEXTS = { c: "cost", m: "makes", u: "unless", f: "fetches" } as const;

/** `Land|mWU|t|uPlains Island` */
export function writeFacts(facts: CardFacts): string {
  const { types = [], subtypes = [], amount = 1, tapped } = facts;
  const texts = Object.entries(TEXTS).filter(([, key]) => facts[key] !== undefined);
  return [
    types.join(" "),
    ...(subtypes.length > 0 ? [`s${subtypes.join(" ")}`] : []),
    ...texts.map(([letter, key]) => letter + facts[key]),
    ...(amount === 1 ? [] : [`a${amount}`]),
    ...(tapped ? ["t"] : []),
  ].join("|");
}

export function readFacts(text: string): CardFacts {
  const [types, ...parts] = text.split("|");
  const facts: CardFacts = types ? { types: types.split(" ") } : {};
  for (const part of parts) {
    const [letter, value] = [part.slice(0, 1), part.slice(1)];
    if (letter in TEXTS) facts[TEXTS[letter as keyof typeof TEXTS]] = value;
    else if (letter === "s") facts.subtypes = value.split(" ");
    else if (/^a\d$/.test(part)) facts.amount = Number(value);
    else if (part === "t") facts.tapped = true;
    else throw new DamagedLink(`${quote(text)} is not a card’s facts.`);
  }
  return facts;
}

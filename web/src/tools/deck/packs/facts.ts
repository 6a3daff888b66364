/** A card's facts in a link: its types, then each other fact after a bar and its letter. */

import type { CardFacts } from "../../../runtime/core";
import { DamagedLink } from "../../../state/link";
import { quote } from "../../../ui";

const TEXTS = {
  c: "cost",
  m: "makes",
  u: "unless",
  f: "fetches",
  o: "only",
  i: "filter",
  h: "to_hand",
  y: "cycling",
  p: "pays",
  n: "discounts",
} as const;
const NUMBERS = { a: "amount", d: "draws" } as const;
const FLAGS = {
  t: "tapped",
  e: "one_each",
  w: "chooses",
  v: "scries",
  b: "returns",
  r: "ritual",
  g: "treasure",
  l: "reduces",
  k: "corrected",
} as const;

/** `Land|mWU|t|uPlains Island` */
export function writeFacts(facts: CardFacts): string {
  const { types = [], subtypes = [] } = facts;
  const given = Object.entries({ ...TEXTS, ...NUMBERS }).filter(
    ([, key]) => facts[key] !== undefined,
  );
  return [
    types.join(" "),
    ...(subtypes.length > 0 ? [`s${subtypes.join(" ")}`] : []),
    ...given.map(([letter, key]) => letter + facts[key]),
    ...Object.entries(FLAGS).flatMap(([letter, key]) => (facts[key] ? letter : [])),
  ].join("|");
}

export function readFacts(text: string): CardFacts {
  const [types, ...parts] = text.split("|");
  const facts: CardFacts = types ? { types: types.split(" ") } : {};
  for (const part of parts) {
    const [letter, value] = [part.slice(0, 1), part.slice(1)];
    if (isIn(TEXTS, letter)) facts[TEXTS[letter]] = value;
    else if (letter === "s") facts.subtypes = value.split(" ");
    else if (isIn(NUMBERS, letter) && /^\d$/.test(value)) facts[NUMBERS[letter]] = Number(value);
    else if (isIn(FLAGS, part)) facts[FLAGS[part]] = true;
    else throw new DamagedLink(`${quote(text)} is not a card’s facts.`);
  }
  return facts;
}

function isIn<Table extends object>(table: Table, key: PropertyKey): key is keyof Table {
  return Object.hasOwn(table, key);
}

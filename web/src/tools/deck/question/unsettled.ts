/** What may be said of a list while unknown cards could be lands, or Basic Pokémon. */

import type { CheckReply } from "../../../runtime/core";
import type { Card, Goal, Lab } from "./lab";
import { BASIC, LAND } from "./presets";
import { isHalfKnown, ruleMulligan } from "./request";
import { copiesOf, hasTag, sameTag, tagsIn } from "./tags";

export function isUnsettled(lab: Lab, check: CheckReply | undefined): boolean {
  return lab.listed && Boolean(check?.could_be_lands.length) && check?.unknown_lands !== 0;
}

/** Casting also needs to know what each land makes. */
export function lacksMana({ cards }: Lab): boolean {
  return cards.some((card) => copiesOf(card) && hasTag(card, LAND) && (card.unknown ?? true));
}

/** Whether the goal, or the hand that is kept for it, depends on which cards are lands. */
export function restsOnLands(lab: Lab, goal: Goal): boolean {
  const tags = tagsIn([...goal.ways, ...(ruleMulligan(lab) ? lab.keep : [])]);
  const kinds = lab.cards.filter((card) => hasTag(card, LAND)).flatMap(({ kinds }) => kinds ?? []);
  return tags.some((tag) => [LAND, ...kinds].some((kind) => sameTag(kind, tag)));
}

/** The deck as its report may take it: with the number of lands that was given, or with none. */
export function reportable(lab: Lab, check: CheckReply | undefined): Lab {
  if (isHalfKnown(lab, BASIC)) {
    // Basics and Evolutions would be counted short.
    const sure = (kind: string) => kind !== BASIC && kind !== "Evolution";
    return { ...lab, cards: lab.cards.map((c) => ({ ...c, kinds: c.kinds?.filter(sure) })) };
  }
  if (!check || !isUnsettled(lab, check)) return lab;
  const { could_be_lands: open, unknown_lands: more } = check;
  const plain = (card: Card) => ({
    ...card,
    tags: card.tags.filter((tag) => !sameTag(tag, LAND)),
    // Other kinds would be counted short. A basic land must still be seen to have no limit.
    kinds: [...(more ? [LAND] : []), "Basic land"].filter((kind) => hasTag(card, kind)),
  });
  if (!more) return { ...lab, mulligan: "none", cards: lab.cards.map(plain) };
  const known = lab.cards.filter(({ name }) => !open.includes(name)).map(plain);
  const rest = { name: "Unknown lands", copies: `${more}`, tags: [], kinds: [LAND] };
  return { ...lab, cards: [...known, rest] };
}

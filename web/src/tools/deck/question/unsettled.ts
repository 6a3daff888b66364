/** What may be said of a list while unknown cards could be lands, or Basic Pokémon. */

import type { CheckReply } from "../../../runtime/core";
import type { Goal, Lab } from "./lab";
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
  const cards = check.as_known.map(({ name, copies, tags }) => {
    const typed = lab.cards.find((card) => card.name === name);
    return { name, copies: `${copies}`, ...typed, tags, kinds: [] };
  });
  return { ...lab, cards, ...(!check.unknown_lands && { mulligan: "none" }) };
}

/** What may be said of a list while some of its cards are unknown. */

import type { CheckReply } from "../../../runtime/core";
import type { Card, Goal, Lab } from "./lab";
import { awaitsDeal, ruleMulligan } from "./request";
import { copiesOf, isUnknown, sameTag, tagsIn } from "./tags";

/** The cards in play, now or in the pinned version, that have no facts, or too few. */
export function unknownNames(cards: readonly Card[]): string[] {
  const played = cards.filter((card) => card.leader || copiesOf(card) > 0 || card.was?.copies);
  return played.filter(isUnknown).map(({ name }) => name);
}

/** Whether unknown cards could be those that the keep rule counts: lands, or Basic Pokémon. */
export function isUnsettled(lab: Lab, check: CheckReply | undefined): boolean {
  return lab.listed && Boolean(check?.unsettled);
}

export function hasUnsureTags(check: CheckReply | undefined): boolean {
  return Object.keys(check?.unsure ?? {}).length > 0;
}

/** A tag that unknown cards could have, if the goal or the hand that is kept for it counts one. */
export function unsureTag(lab: Lab, goal: Goal | undefined, check: CheckReply | undefined) {
  if (!lab.listed || !goal) return undefined;
  const tags = tagsIn([...goal.ways, ...(ruleMulligan(lab) || awaitsDeal(lab) ? lab.keep : [])]);
  return Object.keys(check?.unsure ?? {}).find((unsure) =>
    tags.some((tag) => sameTag(unsure, tag)),
  );
}

/** The deck as its report may take it: with no tag that unknown cards leave counted short. */
export function reportable(lab: Lab, check: CheckReply | undefined): Lab {
  if (!lab.listed || !check || !hasUnsureTags(check)) return lab;
  const cards = check.as_known.map(({ name, copies, tags }) => {
    const typed = lab.cards.find((card) => sameTag(card.name, name));
    const about = typed?.about && { ...typed.about, tags: [] };
    return { name, copies: `${copies}`, ...typed, tags, about };
  });
  return { ...lab, cards };
}

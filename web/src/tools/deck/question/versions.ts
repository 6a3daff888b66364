/** The pinned version. It is only counts, so both versions share each card's tags and facts. */

import { landCountWith, withoutEmpty } from "./edits";
import type { Card, Lab } from "./lab";
import { copiesOf } from "./tags";

export function unpinned(lab: Lab): Lab {
  const cards = lab.cards.map((card) => ({ ...card, was: undefined }));
  return withoutEmpty({ ...lab, cards, pinned: "" }, () => lab.listed && Boolean(lab.pinned));
}

export function pinned(lab: Lab): Lab {
  const cards = unpinned(lab).cards.map((card) => ({
    ...card,
    was: { copies: copiesOf(card), side: card.side ?? 0 },
  }));
  return { ...lab, cards, pinned: lab.deck };
}

/** The lab as it would be with the pinned counts. */
export function pinnedVersion(lab: Lab): Lab {
  const cards = lab.cards.map((card) => ({
    ...card,
    copies: `${card.was?.copies ?? 0}`,
    side: card.was?.side ?? 0,
  }));
  return { ...lab, cards, deck: lab.pinned, landcount: landCountWith(lab, cards) };
}

/** The copies that the deck has gained since it was pinned, or lost if negative. */
export function gained(lab: Lab, card: Card): number {
  return lab.pinned ? copiesOf(card) - (card.was?.copies ?? 0) : 0;
}

export function isEdited(lab: Lab): boolean {
  return Boolean(lab.pinned) && (lab.deck !== lab.pinned || lab.cards.some((c) => gained(lab, c)));
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

import type { ReportReply } from "../../../runtime/core";
import { decimal, plural } from "../../../ui";
import type { Card, Lab } from "../question/lab";
import { isMagic } from "../question/presets";
import { freeRule } from "../question/request";
import { copiesIn, kindsOf } from "../question/tags";
import { waysInWords } from "../question/words";
import { chance } from "../values";

export interface Figure {
  label: string;
  value: string;
  note: string;
  /** A further figure, where there is room for it. */
  more?: string;
  means?: string;
}

// The turn by which a Magic deck is judged on its land drops.
export const LAND_TURN = 4;

/** What the chances of types rest on, if cards of no known type could change them. */
export function reportCaveat(lab: Lab): string | undefined {
  const typed = (card: Card) => card.facts?.types?.length || card.facts?.cost;
  const copies = copiesIn(lab.cards.filter((card) => !typed(card)));
  if (copies === 0 || isMagic(lab.game) || !lab.cards.flatMap(kindsOf).length) return undefined;
  return `The types below leave out ${plural(copies, "unknown card")}.`;
}

/** The report's main figures, as the page, a copied result and a comparison show them. */
export function reportFigures(lab: Lab, { mulligan, lands }: ReportReply): Figure[] {
  const drops = lands?.drops[LAND_TURN - 1];
  const shrinks = mulligan && mulligan.hand_sizes.length > 1;
  const figures: (Figure | undefined)[] = [
    drops && {
      label: "Land drops",
      means: "The chance of a land to play on every turn so far.",
      value: chance(drops),
      note: `all made to turn ${LAND_TURN}`,
    },
    lands && {
      label: "Too few lands",
      value: chance(lands.too_few.probability),
      note: lands.too_few.text,
    },
    lands && {
      label: "Too many lands",
      value: chance(lands.too_many.probability),
      note: lands.too_many.text,
    },
    mulligan && {
      label: "Mulligan rate",
      value: chance(mulligan.rate),
      note: `first hands without ${waysInWords({ ways: freeRule(lab).length > 0 ? lab.keepFree : lab.keep })}`,
      more: shrinks
        ? `average hand ${decimal(mulligan.expected_hand_size.float)}`
        : `${decimal(mulligan.mean.float)} ${lab.mulligan === "swap" ? "cards swapped" : "redeals"} a game`,
    },
  ];
  return figures.filter((figure) => figure !== undefined);
}

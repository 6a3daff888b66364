import { decimal } from "../../../ui";
import type { Report } from "../answers";
import { chance } from "../values";

export interface Figure {
  label: string;
  value: string;
  note: string;
  /** A further figure, where there is room for it. */
  more?: string;
}

// The turn by which a Magic deck is judged on its land drops.
const LAND_TURN = 4;

/** The report's main figures, as the page, a copied result and a comparison show them. */
export function reportFigures({ mulligan, lands }: Report): Figure[] {
  const drops = lands?.drops[LAND_TURN - 1];
  const shrinks = mulligan && mulligan.hand_sizes.length > 1;
  const figures: (Figure | undefined)[] = [
    drops && { label: "Land drops", value: chance(drops), note: `all made to turn ${LAND_TURN}` },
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
      note: "of first hands",
      more: shrinks
        ? `average hand ${decimal(mulligan.expected_hand_size.float)}`
        : `${decimal(mulligan.mean.float)} redeals a game`,
    },
  ];
  return figures.filter((figure) => figure !== undefined);
}

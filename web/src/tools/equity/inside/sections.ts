import type { ClassRow } from "../../../runtime/core";

export const SECTIONS = { made: "Made hands", draw: "Draws", combined: "Combined" };

/** Categories in which the board's cards count too. What the hole cards add says more. */
const COVERED = ["trips", "two_pair", "pair", "high_card"];

/** Where a class is listed, if it is. */
export function sectionOf({ name, section }: ClassRow): string | undefined {
  if (section !== "category") return section;
  return COVERED.includes(name) ? undefined : "made";
}

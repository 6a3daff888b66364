/** The classes of hands and flops as players say them. Python names them, and decides what is in each. */

import { CLASSES, type ClassRow, LISTED_CLASSES } from "../../runtime/core";
import { GAMES, type GameName } from "../../ui";

export const TEXTURES = CLASSES.textures;

/** The classes of a game's hands, in the order shown. */
export function rowsOf(game: GameName): readonly ClassRow[] {
  return CLASSES[GAMES[game].classes];
}

/** The classes that a range's hands are listed by, under their titles. */
export function sectionsOf(game: GameName): { title: string; rows: ClassRow[] }[] {
  return Object.entries(LISTED_CLASSES[game]).map(([title, names]) => ({
    title,
    rows: rowsOf(game).filter(({ name }) => names.includes(name)),
  }));
}

/** A name from a link may be unknown. It shows as written, beside Python's error. */
export function labelOf(name: string, game: GameName): string {
  const rows = [...rowsOf(game), ...TEXTURES, ...CLASSES.holdem, ...CLASSES.omaha8];
  const row = rows.find((each) => each.name === name.replace(/\+$/, ""));
  if (!row) return name;
  return name.endsWith("+") ? `${row.label} or better` : row.label;
}

/** The classes of hands and flops as players say them. Python names them, and decides what is in each. */

import { CLASSES, type ClassRow } from "../../runtime/core";
import { GAMES, type GameName } from "../../ui";

const LOWS = /(^|_)low(_draw)?$/;

export const TEXTURES = CLASSES.textures;

/** The classes of a game's hands, in the order shown. */
export function rowsOf(game: GameName): readonly ClassRow[] {
  const { hole, hiLo } = GAMES[game];
  if (hole === 2) return CLASSES.twoCards;
  return hiLo ? CLASSES.omaha : CLASSES.omaha.filter(({ name }) => !LOWS.test(name));
}

/** A name from a link may be unknown. It shows as written, beside Python's error. */
export function labelOf(name: string, game: GameName): string {
  const rows = [...rowsOf(game), ...TEXTURES, ...CLASSES.twoCards, ...CLASSES.omaha];
  const row = rows.find((each) => each.name === name.replace(/\+$/, ""));
  if (!row) return name;
  return name.endsWith("+") ? `${row.label} or better` : row.label;
}

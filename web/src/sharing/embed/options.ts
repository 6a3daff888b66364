/** What the <card-odds> element and the page in its frame say to each other. */

import type { Look } from "../../ui/look";

/** `spot` is left out unless it has been set anew, so a change of theme keeps the reader's edits. */
export type ToFrame = { cardOdds: "show"; look: Look; spot?: string | undefined };

export type FromFrame =
  { cardOdds: "height"; height: number } | { cardOdds: "result"; reply: unknown };

/** The parts of a look that differ from the default, as `name` or `name=value`. */
export function lookWords({ theme, show, compact, locked }: Look, quote = ""): string[] {
  const words = [
    theme !== "auto" && `theme=${quote}${theme}${quote}`,
    show !== undefined && `show=${quote}${show}${quote}`,
    !show && compact && "compact",
    !show && locked && "locked",
  ];
  return words.filter((word) => word !== false);
}

/** The address of the embedded page. `site` is the folder that holds index.html. */
export function frameAddress(site: string, spot: string, look: Look): string {
  return `${site}index.html?${["embed", ...lookWords(look)].join("&")}#${spot}`;
}

/** How the page looks: its theme, how much of a tool it shows, and whether it is locked. */

export interface Look {
  theme: "auto" | "light" | "dark";
  /** A figure: the answer alone, or with its ranges' grids. A figure is compact and locked. */
  show: "answer" | "grid" | undefined;
  compact: boolean;
  locked: boolean;
}

/** A look from attributes or a query. A flag is on if present, unless it says "false" or "0". */
export function readLook(get: (name: string) => unknown): Look {
  const on = (name: string) => !/^(null|undefined|false|0)$/i.test(String(get(name)).trim());
  const word = <const T extends string>(name: string, words: T[]) =>
    words.find((word) => word === String(get(name)).trim().toLowerCase());
  const show = word("show", ["answer", "grid"]);
  return {
    theme: word("theme", ["light", "dark"]) ?? "auto",
    show,
    compact: Boolean(show) || on("compact"),
    locked: Boolean(show) || on("locked"),
  };
}

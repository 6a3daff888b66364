/** How the page looks: its theme, and whether it is compact or locked. */

export interface Look {
  theme: "auto" | "light" | "dark";
  compact: boolean;
  locked: boolean;
}

/** A look from attributes or a query. A flag is on if present, unless it says "false" or "0". */
export function readLook(get: (name: string) => unknown): Look {
  const on = (name: string) => !/^(null|undefined|false|0)$/i.test(String(get(name)).trim());
  const theme = String(get("theme")).trim().toLowerCase();
  return {
    theme: theme === "light" || theme === "dark" ? theme : "auto",
    compact: on("compact"),
    locked: on("locked"),
  };
}

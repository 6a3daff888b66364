/** How the page is shown: on its own, or inside another site. */

import { effect, signal } from "@preact/signals";
import { type Look, readLook } from "./look";
import { ifStored } from "./stored";

export interface Mode extends Look {
  embedded: boolean;
}

const THEME_KEY = "card-odds:theme";

export const mode = signal(readMode(new URLSearchParams(location.search)));

export function applyMode(): void {
  effect(() => {
    const { theme, embedded, compact, locked, show } = mode.value;
    const root = document.documentElement;
    root.dataset.theme = theme;
    const flags = { embedded, compact, locked, "as-figure": Boolean(show) };
    for (const [name, on] of Object.entries(flags)) root.classList.toggle(name, on);
  });
}

export function chooseTheme(theme: Look["theme"]): void {
  mode.value = { ...mode.value, theme };
  ifStored(() => localStorage.setItem(THEME_KEY, theme));
}

function readMode(options: URLSearchParams): Mode {
  const embedded = options.has("embed");
  const chosen = (name: string) =>
    name === "theme" && !embedded ? ifStored(() => localStorage.getItem(THEME_KEY)) : null;
  return { embedded, ...readLook((name) => options.get(name) ?? chosen(name)) };
}

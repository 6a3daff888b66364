/** The texts of the lists last imported here, so that an edited deck can go out in its layout. */

import { ifStored } from "../../../ui";

const KEY = "card-odds:lists";
const VERSION = 1;
const MOST_CHARACTERS = 200_000; // of them all, which leaves room for what the user saves

const thisVisit = new Map<string, string>();

function stored(): [id: string, text: string][] {
  try {
    const { version, lists } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return version === VERSION ? [...new Map<string, string>(lists)] : [];
  } catch {
    return [];
  }
}

/** Gives the id by which a link finds the text again on this device. */
export function keepOriginal(text: string): string {
  const others = stored();
  const id = others.find(([, other]) => other === text)?.[0] ?? Date.now().toString(36);
  thisVisit.set(id, text);
  let room = MOST_CHARACTERS;
  const lists = [[id, text] as const, ...others.filter(([other]) => other !== id)].filter(
    ([, each]) => {
      room -= each.length;
      return room >= 0;
    },
  );
  ifStored(() => localStorage.setItem(KEY, JSON.stringify({ version: VERSION, lists })));
  return id;
}

export function original(id: string): string | undefined {
  return thisVisit.get(id) ?? new Map(stored()).get(id);
}

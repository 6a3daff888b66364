import { Notice } from "../../ui";
import { playerName } from "./spot";

interface Props {
  notes: readonly string[];
  names?: readonly string[] | undefined;
}

/** Notes on how a player's range was read are left out, as they stand beside that range. */
export function Notes({ notes, names = [0, 1].map(playerName) }: Props) {
  const others = notes.filter((note) => !names.some((name) => note.startsWith(`${name}: `)));
  return [...new Set(others)].map((note) => <Notice key={note}>{note}</Notice>);
}

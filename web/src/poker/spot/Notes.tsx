import { Notices } from "../../ui";

/** Notes on how a player's range was read are left out, as they stand beside that range. */
export function Notes({ notes, names }: Record<"notes" | "names", readonly string[]>) {
  const others = notes.filter((note) => !names.some((name) => note.startsWith(`${name}: `)));
  return <Notices notes={[...new Set(others)]} />;
}

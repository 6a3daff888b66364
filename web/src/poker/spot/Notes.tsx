import { Notice } from "../../ui";

// Notes on how a range was read already stand beside that range.
const ABOUT_A_RANGE = /^Player \d+: /;

export function Notes({ notes }: { notes: readonly string[] }) {
  const others = [...new Set(notes)].filter((note) => !ABOUT_A_RANGE.test(note));
  return others.map((note) => <Notice key={note}>{note}</Notice>);
}

/** A row, a column or a table of amounts, pasted into one box. Python reads it. */

import type { PastedReply } from "../../runtime/core";
import { askOnce, isError } from "../../state/ask";
import { undoable } from "../../state/undo";
import { plural, toast } from "../../ui";
import { padded } from "../hand/link";

const ONE_WORD = /^[^\s,;/|]*$/;

/** What was read, for the boxes from `start` on. */
export type Pasted = PastedReply & { start: number };

/** Takes over a paste that may be a list. One that is not goes into the box as usual. */
export async function readPaste(
  event: ClipboardEvent,
  kind: "stacks" | "prizes",
  index: number,
  onPasted: (pasted: Pasted) => void,
): Promise<void> {
  const text = event.clipboardData?.getData("text").trim() ?? "";
  if (ONE_WORD.test(text)) return;
  event.preventDefault();
  const reply = await askOnce({ ask: "pasted", kind, text }).catch((fault: Error) => fault);
  if (reply instanceof Error) return toast(`Nothing was pasted. ${reply.message}`);
  if (isError(reply)) return toast(`Nothing was pasted. ${reply.error.message}`);
  onPasted({ ...reply, start: reply.start ?? index });
  const what = plural(reply.amounts.length, kind === "stacks" ? "stack" : "prize");
  undoable([`Pasted ${what}.`, ...reply.notes].join(" "));
}

/** A list pasted into the first box replaces the old one. Elsewhere it is laid over it. */
export function withPasted(texts: readonly string[], start: number, items: string[]): string[] {
  if (start === 0 && items.length > 1) return items;
  const room = padded(texts, Math.max(texts.length, start + items.length));
  return room.map((text, at) => items[at - start] || text);
}

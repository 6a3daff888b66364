/** A row or a column of amounts, pasted into one box. */

import { amount } from "./amounts";
import { padded } from "./money";

// A comma with no space after it is inside a number, and so is a space before a 0.
const IN_A_ROW = /\s*[\t;/]\s*|, +|(?<=[\d%km]) +(?=\p{Sc}|[1-9])/iu;
const ONE_AMOUNT = /^\p{Sc}?\d{1,2} \d{3}$/u;
const LAST_CELL = /^(.*)[\t:;](.+)$/;
const LAST_WORD = /^(.*)\s(\S+)$/;

interface Row {
  name: string;
  amount: string;
}

/** The rows, if the text is a list. A line may start with a name or a place. */
export function pastedRows(event: ClipboardEvent): Row[] | undefined {
  const text = event.clipboardData?.getData("text").trim() ?? "";
  const lines = text.split(/\s*[\r\n]\s*/);
  const rows = lines.length > 1 ? lines.map(row) : cells(text);
  if (rows.length < 2) return undefined;
  event.preventDefault();
  return rows;
}

function cells(text: string): Row[] {
  return ONE_AMOUNT.test(text) ? [] : text.split(IN_A_ROW).map((amount) => ({ name: "", amount }));
}

function row(line: string): Row {
  const parts = typeof amount(line) !== "number" && (LAST_CELL.exec(line) ?? LAST_WORD.exec(line));
  const [, name = "", last = line] = parts || [];
  return { name: name.trim(), amount: last.trim() };
}

/** The list with pasted texts in place of those from an index on. An empty one changes nothing. */
export function withPasted(texts: readonly string[], index: number, items: string[]): string[] {
  const room = padded(texts, Math.max(texts.length, index + items.length));
  return room.map((text, at) => items[at - index] || text);
}

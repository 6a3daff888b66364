/** A result for an article or a forum. Whatever the user typed comes out as text, and whole. */

export interface ResultTable {
  title: string;
  head: readonly string[];
  rows: readonly (readonly string[])[];
  /** Lines under the table, such as each range in full and how the answer was counted. */
  notes?: readonly string[];
}

export function markdown({ title, head, rows, notes = [] }: ResultTable, link?: string): string {
  const plain = (text: string) => oneLine(text).replace(/[\\`*_[\]<>|~$#&!]|^[-+]/g, "\\$&");
  const row = (cells: readonly string[]) => `| ${cells.map(plain).join(" | ")} |`;
  const rule = `|${head.map((_, column) => (column ? "--:" : ":--")).join("|")}|`;
  return blocks(
    `**${plain(title)}**`,
    rows.length > 0 && [row(head), rule, ...rows.map(row)].join("\n"),
    notes.map((note) => `- ${plain(note)}`).join("\n"),
    link && `[Open in Card Odds](${link})`,
  );
}

/** Forums share no tag for tables and no way to escape, but all keep a code block as it is. */
export function bbcode({ title, head, rows, notes = [] }: ResultTable, link?: string): string {
  const lines = rows.length > 0 ? [head, ...rows].map((cells) => cells.map(oneLine)) : [];
  const widths = head.map((_, column) =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0)),
  );
  const pad = (cell: string, column: number) =>
    column ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[0] ?? 0);
  const table = lines.map((cells) => cells.map(pad).join("  ")).join("\n");
  const code = blocks(table, notes.map(oneLine).join("\n")).replace(/\[(?=\/?code)/gi, "[ ");
  const heading = `[b]${oneLine(title).replaceAll("[", "[\u200b")}[/b]`;
  return [heading, `[code]\n${code}\n[/code]`, link && `[url=${link}]Open in Card Odds[/url]`]
    .filter(Boolean)
    .join("\n");
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

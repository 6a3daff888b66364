/** What the user brings: typed text, or files, folders and zips. */

import { count, inOrder, plural, quote } from "../../../ui";

const MOST_BYTES = 500_000_000;
const MOST_FILES = 20_000;
const PIECE_BYTES = 4_000_000;
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

export interface NamedFile {
  name: string;
  blob: Blob;
}

/** Python is sent a piece at a time, so that neither side ever holds all of a large file. */
export interface Piece extends NamedFile {
  /** Whether the file goes on in the next piece. */
  more: boolean;
}

/** A class, so that the undo history compares two by identity and never by content. */
export class Source {
  /** `before` is the source that these files were added to. Its pieces come first. */
  constructor(
    readonly content: string | readonly Piece[],
    readonly before?: Source | undefined,
  ) {}

  get pieces(): readonly Piece[] {
    return typeof this.content === "string" ? [] : this.content;
  }

  /** Empty for typed text, which its box shows. */
  get name(): string {
    const files = this.pieces.filter(({ more }) => !more);
    return files.length > 1 ? plural(files.length, "file") : (files[0]?.name ?? "");
  }
}

/** The files, after any that are `open`. Throws an Error that says what is wrong. */
export async function sourceOf(given: readonly NamedFile[], open?: Source): Promise<Source> {
  const files = given.filter(({ name }) => !HIDDEN.test(name));
  if (files.length === 0) throw new Error("There are no files in that.");
  files.sort((a, b) => inOrder(a.name, b.name));
  const pieces = [...(open?.pieces ?? [])];
  const before = pieces.length > 0 ? open : undefined;
  const tooMuch = (what: string) => new Error(`That is over ${what}. Open fewer at a time.`);
  if (files.length > MOST_FILES) throw tooMuch(plural(MOST_FILES, "file"));
  const size = [...pieces, ...files].reduce((sum, { blob }) => sum + blob.size, 0);
  if (size > MOST_BYTES) throw tooMuch(`${count(MOST_BYTES)} bytes`);
  for (const { name, blob } of files) {
    for (let at = 0; at === 0 || at < blob.size; at += PIECE_BYTES) {
      // A copy, since a file can no longer be read once the room has added a hand to it.
      const bytes = await blob
        .slice(at, at + PIECE_BYTES)
        .arrayBuffer()
        .catch(() => Promise.reject(new Error(`${quote(name)} could not be opened.`)));
      pieces.push({ name, blob: new Blob([bytes]), more: at + PIECE_BYTES < blob.size });
    }
  }
  return new Source(pieces, before);
}

export function chosenFiles(files: Iterable<File>): NamedFile[] {
  return [...files].map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }));
}

/** The browser empties a drop once its event is over, so call this before any `await`. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<NamedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenFiles(files);
  const found: NamedFile[] = [];
  for (const entry of entries) {
    if (found.length > MOST_FILES) break;
    if (entry.isFile) {
      const blob = await new Promise<File>((...settle) =>
        (entry as FileSystemFileEntry).file(...settle),
      );
      found.push({ name: entry.fullPath.slice(1), blob });
    } else entries.push(...(await within(entry as FileSystemDirectoryEntry)));
  }
  return found;
}

/** A folder gives its entries a hundred at a time. */
async function within(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, all] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (some.length === 0) return all;
    all.push(...some);
  }
}

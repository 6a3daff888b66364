/** What the user brings: typed text, or files, folders and zips. */

import { count, plural, quote } from "../../../ui";

const MOST_BYTES = 500_000_000;
const MOST_FILES = 20_000;
// Inflating is not interruptible, and a slice can grow a thousandfold.
const ZIP_SLICE = 32_768;
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

export interface NamedFile {
  name: string;
  blob: Blob;
}

/** A class, so that the undo history compares two by identity and never by content. */
export class Source {
  constructor(readonly content: string | readonly NamedFile[]) {}

  /** Empty for typed text, which its box shows. */
  get name(): string {
    const files = this.content;
    if (typeof files === "string") return "";
    return files.length === 1 ? (files[0]?.name ?? "") : plural(files.length, "file");
  }
}

/** The files, with each zip replaced by its own. Throws an Error that says what is wrong. */
export async function sourceOf(files: readonly NamedFile[]): Promise<Source> {
  const found: NamedFile[] = [];
  let [bytes, entries] = [0, 0];
  function spend(moreBytes: number, moreFiles: number) {
    [bytes, entries] = [bytes + moreBytes, entries + moreFiles];
    if (bytes > MOST_BYTES) throw new RangeError(`That is over ${count(MOST_BYTES)} bytes.`);
    if (entries > MOST_FILES) throw new RangeError(`That is over ${count(MOST_FILES)} files.`);
  }
  for (const file of files.filter(({ name }) => !HIDDEN.test(name))) {
    try {
      if (/\.zip$/i.test(file.name)) found.push(...(await unzipped(file, spend)));
      else {
        spend(file.blob.size, 1);
        found.push(file);
      }
    } catch (error) {
      if (error instanceof RangeError) throw new Error(`${error.message} Open fewer at a time.`);
      throw new Error(`${quote(file.name)} is damaged, or locked. Unzip it and open its files.`);
    }
  }
  if (found.length === 0) throw new Error("There are no files in that.");
  return new Source(found.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })));
}

async function unzipped(zip: NamedFile, spend: (bytes: number, files: number) => void) {
  const { Unzip, UnzipInflate } = await import("fflate");
  const files: NamedFile[] = [];
  let fault: unknown;
  const unzip = new Unzip((entry) => {
    if (entry.name.endsWith("/") || HIDDEN.test(entry.name)) return;
    // A Blob is kept outside the page's own memory.
    const parts: Blob[] = [];
    entry.ondata = (error, bytes, last) => {
      try {
        if (error) throw error;
        spend(bytes.length, Number(last));
        parts.push(new Blob([bytes as Uint8Array<ArrayBuffer>]));
        if (last) files.push({ name: `${zip.name}/${entry.name}`, blob: new Blob(parts) });
      } catch (thrown) {
        fault ??= thrown;
      }
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.blob.size && !fault; at += ZIP_SLICE) {
    const bytes = await zip.blob.slice(at, at + ZIP_SLICE).arrayBuffer();
    unzip.push(new Uint8Array(bytes), at + ZIP_SLICE >= zip.blob.size);
  }
  if (fault || files.length === 0) throw fault;
  return files;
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

/** Turns a file's bytes into text, as `cardodds.history` does. */

const ENCODINGS = ["UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"];
const SAMPLE_BYTES = 100_000;
const PIECE_BYTES = 1_000_000;
const [NUL, NEWLINE, CTRL_Z] = [0, 10, 26];
// biome-ignore lint/suspicious/noControlCharactersInRegex: programs pad files, and part hands, with these
const PADDING = /[\0\x1a]+/g;

let isExpecting = false;

/** A file's text, or undefined if it is not text. */
export async function decodeText(file: Blob): Promise<string | undefined> {
  const pieces = await textPieces(file);
  if (!pieces) return undefined;
  let text = "";
  for await (const piece of pieces) text += piece;
  return text;
}

/** The library's first use unpacks its tables, which can pass while a file is chosen or dragged. */
export function expectFile(): void {
  if (isExpecting) return;
  isExpecting = true;
  decodeText(new Blob(["text"])).catch(() => {}); // opening the file reports any fault
}

/** A file's text, a megabyte at a time. */
export async function textPieces(file: Blob): Promise<AsyncIterable<string> | undefined> {
  const { detect } = await import("jschardet"); // large, so it comes only when a file does
  const sample = unpadded(await bytesOf(file.slice(0, SAMPLE_BYTES)));
  const { encoding } = detect(sample, { detectEncodings: ENCODINGS });
  if (!encoding) return undefined;
  if (!/^utf-16/i.test(encoding)) return lines(file);
  return wide(file, encoding.endsWith("be") || sample[0] === 0xfe ? "utf-16be" : "utf-16le");
}

async function* wide(file: Blob, encoding: string): AsyncIterable<string> {
  const decoder = new TextDecoder(encoding);
  for (let at = 0; at < file.size; at += PIECE_BYTES) {
    const bytes = await bytesOf(file.slice(at, at + PIECE_BYTES));
    yield decoder.decode(bytes, { stream: true }).replace(PADDING, "\n");
  }
}

/** Rooms write some names in Windows-1252 within a UTF-8 file, so no one encoding fits it all. */
async function* lines(file: Blob): AsyncIterable<string> {
  for (let at = 0; at < file.size; ) {
    const read = await bytesOf(file.slice(at, at + PIECE_BYTES));
    const bytes = read.subarray(0, read.lastIndexOf(NEWLINE) + 1 || undefined);
    at += bytes.length;
    let western: string[] | undefined;
    const sound = (line: string, index: number) => {
      if (!line.includes("\ufffd")) return line;
      western ??= new TextDecoder("windows-1252").decode(bytes).split("\n");
      return western[index];
    };
    const text = new TextDecoder().decode(bytes);
    const mended = text.includes("\ufffd") ? text.split("\n").map(sound).join("\n") : text;
    yield mended.replace(PADDING, "\n");
  }
}

/** Padding would pass for UTF-16, or for a program. Pairs of bytes keep UTF-16 in step. */
function unpadded(bytes: Uint8Array): Uint8Array {
  const isPad = (at: number) => (bytes[at] ?? NUL) === NUL || bytes[at] === CTRL_Z;
  const end = bytes.findLastIndex((_, at) => !isPad(at)) + 1;
  return bytes.subarray(0, end).filter((_, at) => !isPad(at & ~1) || !isPad(at | 1));
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

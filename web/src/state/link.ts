/** Links: `/tool?key=value&…`, kept after the `#`. Unlike in a form's query, `+` is a plus. */

import { count, quote } from "../ui/format";
import { pack, TOO_LONG, unpack } from "./pack";
import { type Pairs, upgraded } from "./upgrade";

export type LinkValues = Record<string, string | number | readonly string[] | undefined>;

const PACK_OVER = 600;
const LONGEST_LINK = 250_000;
const LONGEST_UNPACKED = 2_000_000;
const MOST_VALUES = 100_000;
const PACKED_KEY = "z";
const PACKED_VERSION = "1.";
// Stands for a question that no link can hold, so that reloading says so.
const TOO_LARGE = "too-large";
// Marks of range text that are safe in an address, and that people should be able to read there.
const READABLE = /%(2B|2C|3A|2F|24|40)/g;
// Marks that encodeURIComponent leaves alone, but that end a link in forums and chat.
const FRAGILE = /[()'*]|[.!]$/g;

/** A link that cannot be read. The message is a sentence that says why. */
export class DamagedLink extends Error {}

export function damaged(what: string, text: string): DamagedLink {
  return new DamagedLink(`Its ${what} ${quote(text)} was cut short or changed.`);
}

/** The values of a link. It notes which keys were read, so that none is ignored silently. */
export class Link {
  private readonly asked = new Set<string>();

  constructor(private readonly pairs: Pairs) {}

  get empty(): boolean {
    return this.pairs.length === 0;
  }

  get unread(): string[] {
    return [...new Set(this.pairs.map(([key]) => key))].filter((key) => !this.asked.has(key));
  }

  all(key: string): string[] {
    this.asked.add(key);
    return this.pairs.filter(([name]) => name === key).map(([, value]) => value);
  }

  text(key: string, fallback = ""): string {
    const values = this.all(key);
    if (new Set(values).size > 1) throw new DamagedLink(`It gives ${quote(key)} more than once.`);
    return values[0] ?? fallback;
  }

  texts<Key extends string>(...keys: Key[]): Record<Key, string> {
    return Object.fromEntries(keys.map((key) => [key, this.text(key)])) as Record<Key, string>;
  }

  list(key: string): string[] {
    const items = this.all(key).flatMap((value) => value.split(","));
    return items.map((item) => item.trim()).filter(Boolean);
  }

  /** One of a list, or of a table's keys. */
  choice<T extends string>(
    key: string,
    among: readonly T[] | Record<T, unknown>,
    fallback: NoInfer<T>,
  ): T {
    const options = (Array.isArray(among) ? among : Object.keys(among)) as T[];
    const text = this.text(key) || fallback;
    const option = options.find((option) => option.toLowerCase() === text.trim().toLowerCase());
    if (option !== undefined) return option;
    throw new DamagedLink(`Its ${key} is ${quote(text)}, not one of ${options.join(", ")}.`);
  }

  /** Refuses a link in which `what` has a version that this page does not know. */
  expectVersion(key: string, version: string, what: string): void {
    if (this.text(key, version) === version) return;
    throw new DamagedLink(`Its ${what} is from a newer version of Card Odds.`);
  }

  json(key: string): unknown {
    const text = this.text(key);
    try {
      return text ? JSON.parse(text) : undefined;
    } catch {
      throw new DamagedLink(`Its ${quote(key)} part was cut short or changed.`);
    }
  }
}

/** The tool that a link names, and the query after it. */
export function splitLink(link: string): { tool: string; query: string } {
  const [path = "", ...query] = link.trim().split("?");
  return { tool: path.replace(/^#?\/?|\/$/g, "").toLowerCase(), query: query.join("?") };
}

export function readQuery(tool: string, query: string): Link {
  if (query === TOO_LARGE) throw new DamagedLink("Its question was too large to keep in a link.");
  if (query.length > LONGEST_LINK) {
    throw new DamagedLink(`It is over ${count(LONGEST_LINK)} characters long.`);
  }
  let room = LONGEST_UNPACKED;
  const pairs = readPairs(query).flatMap((pair) => {
    if (pair[0] !== PACKED_KEY) return [pair];
    const unpacked = readPacked(pair[1], room);
    room -= unpacked.length;
    return readPairs(unpacked);
  });
  if (pairs.length > MOST_VALUES)
    throw new DamagedLink(`It has over ${count(MOST_VALUES)} values.`);
  return new Link(upgraded(tool, pairs));
}

function readPairs(query: string): [string, string][] {
  // "&amp;" is what "&" becomes when a forum escapes a link twice.
  const parts = query.split(/&(?:amp;)*/).filter(Boolean);
  return parts.map((part) => {
    const [key = "", ...value] = part.split("=");
    return [decode(key).toLowerCase(), decode(value.join("="))];
  });
}

function readPacked(packed: string, room: number): string {
  if (!packed.startsWith(PACKED_VERSION) && /^\d+\./.test(packed)) {
    throw new DamagedLink("It was made by a newer version of Card Odds. Update this page.");
  }
  const query = unpack(packed.slice(PACKED_VERSION.length), room);
  if (query === TOO_LONG) {
    throw new DamagedLink(`It is over ${count(LONGEST_UNPACKED)} characters long once unpacked.`);
  }
  if (query === undefined || !packed.startsWith(PACKED_VERSION)) {
    throw new DamagedLink("It was cut short or changed on its way. Ask for the whole link.");
  }
  return query;
}

function decode(text: string): string {
  try {
    // A percent sign that starts no escape is itself, as in a typed `p=15%`.
    return decodeURIComponent(text.replace(/%(?![\da-f])/gi, "%25"));
  } catch {
    throw new DamagedLink(`The part ${quote(text)} was cut short or changed.`);
  }
}

function encode(text: string): string {
  // Half a surrogate pair would make it throw.
  return encodeURIComponent(text.toWellFormed())
    .replace(READABLE, decodeURIComponent)
    .replace(FRAGILE, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** These values, less those that are empty or that a link without them stands for. */
export function unlessUsual(values: LinkValues, usual: LinkValues = {}): LinkValues {
  const given = Object.entries(values).filter(([key, value]) => value !== (usual[key] ?? ""));
  return Object.fromEntries(given);
}

/** From a table of a link's keys, each with the part of a question that it holds: those parts. */
export function byPart<Part extends string, T>(
  table: Record<string, Part>,
  read: (key: string, part: Part) => T,
) {
  const pairs = Object.entries(table).map(([key, part]) => [part, read(key, part)]);
  return Object.fromEntries(pairs) as Record<Part, T>;
}

export function byKey<Part>(
  table: Record<string, Part>,
  write: (part: Part) => LinkValues[string],
) {
  return Object.fromEntries(Object.entries(table).map(([key, part]) => [key, write(part)]));
}

/** The link for a question, without the `#`. */
export function writeLink(tool: string, values: LinkValues): string {
  const query = Object.entries(values)
    .flatMap(([key, value]) => [value ?? []].flat().map((item) => `${key}=${encode(`${item}`)}`))
    .join("&");
  return query ? `/${tool}?${shortest(query)}` : `/${tool}`;
}

function shortest(query: string): string {
  if (query.length <= PACK_OVER) return query;
  if (query.length > LONGEST_UNPACKED) return TOO_LARGE;
  const packed = `${PACKED_KEY}=${PACKED_VERSION}${pack(query)}`;
  const shorter = packed.length < query.length ? packed : query;
  return shorter.length > LONGEST_LINK ? TOO_LARGE : shorter;
}

/** An `href` that opens a question in a tool. */
export function linkTo(tool: string, values: LinkValues = {}): string {
  return `#${writeLink(tool, values)}`;
}

/** Whether a link that was written holds its question, which may be over the limits on size. */
export function fitsInLink(link: string): boolean {
  return splitLink(link).query !== TOO_LARGE;
}

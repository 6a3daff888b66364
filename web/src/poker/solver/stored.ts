/**
 * The last few large solves, kept on the device. The core checks every piece as it takes it back.
 * A solve is only a result, so whatever goes wrong here, it is solved again.
 */

import { digest } from "../../runtime/digest";
import { free } from "../../runtime/free";
import type { HeldAsk } from "../../runtime/handle";
import { isError } from "../../state/ask";

// Several copies of the site may share an origin, and so its caches.
const FOLDER = new URL(".", import.meta.url).href;
const CACHE = `card-odds-solves ${FOLDER}`;
const VERSION = 1;
const MOST_SOLVES = 3;
const MOST_MEGABYTES = 1000;
/** Of what the browser allows the site, so that the offline copy and saved work keep their room. */
const SHARE_OF_QUOTA = 0.5;
const KEPT_MS = 30 * 24 * 3600_000;

/** It is written last, so pieces without one are what a closed tab left half done. */
interface Entry {
  version: number;
  name: string;
  at: number;
  megabytes: number;
}

const address = (name: string, piece: number | "entry") => `${FOLDER}solves/${name}/${piece}`;

/** The question itself is not stored. */
async function nameOf(key: string): Promise<string> {
  return (await digest(new TextEncoder().encode(key))).join("-");
}

/** The rounds of the stored solve, or 0 if there is none that is whole. */
export async function restore(key: string, ask: HeldAsk<"solve">): Promise<number> {
  const entry = await nameOf(key).then(entryOf, () => {});
  for (let piece = 0; entry; piece++) {
    const found = await read(entry.name, piece, (file) => file.arrayBuffer());
    const bytes = new Uint8Array(found ?? []);
    const reply = await ask({ ask: "restore", bytes });
    free(bytes);
    if (isError(reply)) break;
    if (reply.rounds) return reply.rounds;
  }
  return 0;
}

/** Takes the place of the oldest ones. One piece is in memory at a time. */
export async function store(
  key: string,
  ask: HeldAsk<"solve">,
  megabytes: number,
  signal: AbortSignal,
) {
  const name = await nameOf(key);
  const { quota = 0 } = await navigator.storage.estimate();
  const most = Math.min(MOST_MEGABYTES, (SHARE_OF_QUOTA * quota) / 1e6);
  if (megabytes > most) return;
  await navigator.locks.request(CACHE, { signal }, async () => {
    const cache = await caches.open(CACHE);
    const entry: Entry = { version: VERSION, name, at: Date.now(), megabytes };
    await keepNewest(MOST_SOLVES - 1, most - megabytes, name);
    try {
      for (let piece = 0, pieces = 1; piece < pieces; piece++) {
        const reply = await ask({ ask: "save", piece }, { signal });
        if (isError(reply)) return;
        await cache.put(address(name, piece), new Response(reply.bytes as BodyInit));
        free(reply.bytes);
        pieces = reply.pieces;
      }
      await cache.put(address(name, "entry"), Response.json(entry));
    } finally {
      await keepNewest();
    }
  });
}

/** Removes what is old or half written. */
export async function tidyStored(): Promise<void> {
  if (await caches.has(CACHE)) await navigator.locks.request(CACHE, () => keepNewest());
}

async function keepNewest(count = MOST_SOLVES, megabytes = MOST_MEGABYTES, unwanted?: string) {
  const cache = await caches.open(CACHE);
  const files = await cache.keys();
  const nameIn = ({ url }: Request) => url.split("/").at(-2) ?? "";
  const entries = await Promise.all([...new Set(files.map(nameIn))].map(entryOf));
  const kept = new Set<string>();
  let left = megabytes;
  for (const entry of entries.filter((each) => each !== undefined).sort((a, b) => b.at - a.at)) {
    if (entry.name === unwanted || kept.size >= count || entry.megabytes > left) continue;
    kept.add(entry.name);
    left -= entry.megabytes;
  }
  await Promise.all(files.map((file) => kept.has(nameIn(file)) || cache.delete(file)));
}

async function entryOf(name: string): Promise<Entry | undefined> {
  const entry: Entry | undefined = await read(name, "entry", (file) => file.json());
  const isWhole = entry?.version === VERSION && entry.name === name && entry.megabytes > 0;
  return isWhole && Date.now() - entry.at < KEPT_MS ? entry : undefined;
}

async function read<T>(name: string, piece: number | "entry", as: (file: Response) => Promise<T>) {
  try {
    const file = await caches.match(address(name, piece), { cacheName: CACHE });
    return file && (await as(file));
  } catch {
    return undefined;
  }
}

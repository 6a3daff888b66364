/**
 * The last few large solves, kept on the device. The core checks every piece as it takes it back.
 * A solve is only a result, so whatever goes wrong here, it is solved again.
 */

import type { Standing } from "../../runtime/core";
import { digest } from "../../runtime/digest";
import { free } from "../../runtime/free";
import type { Parts } from "./parts";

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
export interface Entry {
  version: number;
  name: string;
  at: number;
  megabytes: number;
  /** How many each part has. */
  pieces: number[];
}

const address = (name: string, piece: string) => `${FOLDER}solves/${name}/${piece}`;

/** The question itself is not stored. */
async function nameOf(key: string): Promise<string> {
  return (await digest(new TextEncoder().encode(key))).join("-");
}

export async function findStored(key: string): Promise<Entry | undefined> {
  try {
    return await entryOf(await nameOf(key));
  } catch {
    return undefined;
  }
}

/** Throws unless every piece is there and whole. */
export async function restore({ name, pieces }: Entry, parts: Parts): Promise<Standing> {
  const standings = pieces.map(async (count, part) => {
    let standing: Standing | null = null;
    for (let piece = 0; piece < count; piece++) {
      const found = await caches.match(address(name, `${part}-${piece}`), { cacheName: CACHE });
      const bytes = new Uint8Array((await found?.arrayBuffer()) ?? []);
      ({ standing } = await parts.ask(part, { ask: "restore", bytes }));
      free(bytes);
    }
    return standing;
  });
  const [first, ...others] = await Promise.all(standings);
  if (first && others.every((other) => other?.rounds === first.rounds)) return first;
  throw new Error("The stored solve is not whole.");
}

/** Takes the place of the oldest ones. One piece is in memory at a time. */
export async function store(key: string, parts: Parts, megabytes: number, signal: AbortSignal) {
  const name = await nameOf(key);
  const { quota = 0 } = await navigator.storage.estimate();
  const most = Math.min(MOST_MEGABYTES, (SHARE_OF_QUOTA * quota) / 1e6);
  if (megabytes > most) return;
  await navigator.locks.request(CACHE, { signal }, async () => {
    const cache = await caches.open(CACHE);
    const entry: Entry = { version: VERSION, name, at: Date.now(), megabytes, pieces: [] };
    await keepNewest(MOST_SOLVES - 1, most - megabytes, name);
    try {
      for (let part = 0; part < parts.count; part++) {
        for (let piece = 0; piece < (entry.pieces[part] ?? 1); piece++) {
          const { pieces, bytes } = await parts.ask(part, { ask: "save", piece }, { signal });
          entry.pieces[part] = pieces;
          await cache.put(address(name, `${part}-${piece}`), new Response(bytes as BodyInit));
          free(bytes);
        }
      }
      await cache.put(address(name, "entry"), Response.json(entry));
    } finally {
      await keepNewest();
    }
  });
}

/** Removes what is old or half written, and the solve of `key`. */
export async function tidyStored(key?: string): Promise<void> {
  if (!(await caches.has(CACHE))) return;
  const unwanted = key && (await nameOf(key));
  await navigator.locks.request(CACHE, () => keepNewest(MOST_SOLVES, MOST_MEGABYTES, unwanted));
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
  try {
    const found = await caches.match(address(name, "entry"), { cacheName: CACHE });
    const entry: Entry = await found?.json();
    const isWhole =
      entry.version === VERSION &&
      entry.name === name &&
      entry.megabytes > 0 &&
      entry.pieces.length > 0 &&
      entry.pieces.every(Number.isInteger);
    return isWhole && Date.now() - entry.at < KEPT_MS ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** What this build keeps on the device to start sooner. All of it can be lost without harm. */

type Kind = "snapshot" | "answers";

// Several copies of the site may share an origin, and so its caches.
const FOLDER = new URL(".", import.meta.url).href;
const CACHE = `card-odds-start ${FOLDER}`;

const keyOf = (kind: Kind) => `${FOLDER}${kind}?${BUILD}`;

export async function kept(kind: Kind): Promise<Response | undefined> {
  try {
    return await caches.match(keyOf(kind), { cacheName: CACHE });
  } catch {
    return undefined; // storage is blocked
  }
}

/** Keeps it in place of any other build's. Given nothing, only removes. */
export async function keep(kind: Kind, content?: Response): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await cache.delete(keyOf(kind), { ignoreSearch: true });
    if (content) await cache.put(keyOf(kind), content);
  } catch {
    // Storage is full or blocked, so the next visit starts in the ordinary way.
  }
}

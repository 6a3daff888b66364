/** Fetches a card pack from this site when it is first needed, and keeps it for offline use. */

export interface Pack {
  text: string;
  /** Its source's credit and terms. */
  notice: string;
}

/** A site may have no packs. One that it has may fail to arrive. */
export type Loaded = Pack | "none" | "failed";

const FOLDER = new URL("packs/", document.baseURI).href;
// Several copies of the site may share an origin, and so its caches.
const CACHE = `card-odds-packs ${FOLDER}`;

const loads = new Map<string, Promise<Loaded>>();

export function loadPack(name: string): Promise<Loaded> {
  const load = loads.get(name) ?? obtain(name);
  loads.set(name, load);
  load.then((loaded) => loaded === "failed" && loads.delete(name));
  return load;
}

/** The site's newest pack, or failing that the one on this device. */
async function obtain(name: string): Promise<Loaded> {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const keys = (await cache?.keys()) ?? [];
  const kept = keys.filter(({ url }) => url.endsWith(`/${name}.txt`));
  const fromDevice = async () => {
    const response = kept[0] && (await cache?.match(kept[0]));
    return response && asPack(await response.text());
  };
  try {
    const index = await (await get(`${FOLDER}index.json`)).json();
    if (!index[name]) return (await fromDevice()) ?? "none";
    const url = FOLDER + index[name].path;
    const known = kept[0]?.url === url && (await fromDevice());
    if (known) return known;
    const bytes = await (await get(url)).blob();
    if (bytes.size !== index[name].size) throw new Error(`${url} arrived damaged.`);
    const pack = asPack(await bytes.text());
    const dropOld = () => Promise.all(kept.map((old) => cache?.delete(old)));
    await cache?.put(url, new Response(bytes)).then(dropOld, console.warn);
    return pack;
  } catch {
    return (await fromDevice()) ?? "failed";
  }
}

async function get(url: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url} is not on the server.`);
  return response;
}

function asPack(text: string): Pack {
  return { text, notice: JSON.parse(text.slice(0, text.indexOf("\n"))).notice };
}

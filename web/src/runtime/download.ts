/** Fetches the parts of Python, counting their bytes and explaining what goes wrong. */
import { DOWNLOADS_CACHE } from "./messages";

export type Role = keyof typeof RUNTIME.files;

/** A failure whose message is fit to show to a visitor. */
export class Explained extends Error {}

export const address = (role: Role) => new URL(RUNTIME.files[role].path, import.meta.url).href;
export const fileName = (role: Role) => RUNTIME.files[role].path.replace(/.*\//, "");

export function missing(role: Role, why: string): Explained {
  return new Explained(
    `Python could not be loaded: ${fileName(role)} ${why}. Check your connection and try again.`,
  );
}

/** Starts the large downloads side by side. `complete` settles when all are whole, or one is not. */
export function download(report: (share: number) => void) {
  const responses = { wasm: get("wasm"), stdlib: get("stdlib"), core: get("core") };
  const roles = Object.keys(responses) as (keyof typeof responses)[];
  const total = roles.reduce((sum, role) => sum + RUNTIME.files[role].size, 0);
  let received = 0;
  const count = (bytes: number) => {
    const before = Math.floor((100 * received) / total);
    received += bytes;
    if (Math.floor((100 * received) / total) > before) report(Math.min(1, received / total));
  };
  const reads = roles.map(async (role) => read(role, (await responses[role]).clone(), count));
  return { ...responses, complete: Promise.all(reads) };
}

/** A part that only some visits need. `report` is called as its bytes come. */
export async function downloadLate(role: Role, report: () => void): Promise<Uint8Array> {
  const response = await get(role);
  await read(role, response.clone(), report);
  return new Uint8Array(await response.arrayBuffer());
}

async function get(role: Role): Promise<Response> {
  const response = await fetch(address(role)).catch(() => {
    throw missing(role, "did not arrive");
  });
  if (!response.ok) throw missing(role, `is not on the server (error ${response.status})`);
  if (self.name === DOWNLOADS_CACHE && role !== "decoder")
    keep(role, response.clone()).catch(console.warn);
  return response;
}

/** Leaves a copy for the service worker, which would otherwise download the file again. */
async function keep(role: Role, response: Response): Promise<void> {
  await navigator.locks.request(DOWNLOADS_CACHE, { mode: "shared" }, async () =>
    (await caches.open(DOWNLOADS_CACHE)).put(address(role), response),
  );
}

async function read(role: Role, response: Response, count: (bytes: number) => void) {
  const reader = response.body?.getReader();
  let size = 0;
  while (reader) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    if (!value) break;
    size += value.length;
    count(value.length);
  }
  if (size !== RUNTIME.files[role].size) {
    // Otherwise the browser's own cache would give the same bytes to the next try.
    fetch(address(role), { cache: "reload" }).catch(() => {});
    throw missing(role, "arrived damaged");
  }
}

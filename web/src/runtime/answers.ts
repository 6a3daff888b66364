/** Answers to show while Python loads: this device's recent ones, and the tools' examples. */

import { digest } from "./digest";

// Several copies of the site may share an origin, and so its caches.
const FOLDER = new URL(".", import.meta.url).href;
const CACHE = `card-odds-answers ${FOLDER}`;
const KEY = `${FOLDER}answers?${BUILD}`;
const LONGEST_REQUEST = 50_000;
const LONGEST_REPLY = 300_000;
const MOST_CHARACTERS = 2_000_000;
const WRITE_AFTER_MS = 500;

/** Replies as JSON by their requests as JSON, oldest first. */
type Answers = Map<string, string>;

let recent: Promise<Answers> | undefined;
let examples: Promise<Answers> | undefined;
let writing: number | undefined;

export async function recall(request: string): Promise<object | undefined> {
  recent ??= read(stored);
  let reply = (await recent).get(request);
  if (reply === undefined) {
    examples ??= read(() => fetch(new URL(EXAMPLES, import.meta.url)));
    reply = (await examples).get(request);
  }
  return reply === undefined ? undefined : JSON.parse(reply);
}

export async function remember(request: string, reply: object): Promise<void> {
  if (request.length > LONGEST_REQUEST || wasDealt(request, reply)) return;
  recent ??= read(stored);
  const answers = await recent;
  const text = JSON.stringify(reply);
  if (text.length > LONGEST_REPLY) return;
  answers.delete(request);
  answers.set(request, text);
  let size = [...answers].reduce((sum, pair) => sum + pair[0].length + pair[1].length, 0);
  for (const [oldest, itsReply] of answers) {
    if (size <= MOST_CHARACTERS) break;
    size -= oldest.length + itsReply.length;
    answers.delete(oldest);
  }
  clearTimeout(writing);
  writing = setTimeout(() => store(answers).catch(() => {}), WRITE_AFTER_MS);
}

/** A simulation's answer still holds on another day, but a hand dealt at random must be new. */
function wasDealt(request: string, reply: object): boolean {
  return "seed" in reply && !("method" in reply) && !request.includes('"seed":');
}

/** A reply is shown unchecked, so what is not as this build wrote it is passed over. */
async function stored(): Promise<Response | undefined> {
  const found = await caches.match(KEY, { cacheName: CACHE });
  return found && found.headers.get("ETag") === (await tagOf(found)) ? found : undefined;
}

async function tagOf(response: Response): Promise<string> {
  return `"${await digest(new Uint8Array(await response.clone().arrayBuffer()))}"`;
}

/** In place of any other build's. If storage is full or blocked, the next visit just waits. */
async function store(answers: Answers): Promise<void> {
  const response = Response.json([...answers]);
  response.headers.set("ETag", await tagOf(response));
  const cache = await caches.open(CACHE);
  await cache.delete(KEY, { ignoreSearch: true });
  await cache.put(KEY, response);
}

async function read(source: () => Promise<Response | undefined>): Promise<Answers> {
  try {
    return new Map(await (await source())?.json());
  } catch {
    return new Map();
  }
}

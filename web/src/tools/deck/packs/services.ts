/** Calls the public card databases that this site's host allows, within their limits. */

import { signal } from "@preact/signals";
import type { ServiceCall } from "../../../runtime/core";
import { ifStored } from "../../../ui";
import type { Game } from "../question/lab";
import { PRESETS } from "../question/presets";

const PATIENCE_MS = 15_000;
const ALWAYS_KEY = "card-odds:look-up-always";

/** Its `pause` between calls and its `lockout` after too many are in seconds. */
export type Service = NonNullable<(typeof PRESETS)[Game]["service"]> & { address: string };

/** By name. It is empty if the host has switched look-ups off, or if the site is out of reach. */
const addresses = signal<Record<string, string>>({});
let loading: Promise<void> | undefined;

export function loadServices(): Promise<void> {
  loading ??= fetch(new URL("packs/services.json", document.baseURI), { cache: "no-cache" })
    .then(async (response) => {
      addresses.value = response.ok ? { ...(await response.json()) } : {};
    })
    .catch(() => {
      loading = undefined;
    });
  return loading;
}

addEventListener("online", () => void loadServices());
// A host whose policy forbids the call has switched it off too.
addEventListener("securitypolicyviolation", ({ blockedURI }) => {
  const allowed = Object.entries(addresses.value).filter(([, at]) => !blockedURI.startsWith(at));
  addresses.value = Object.fromEntries(allowed);
});

export function serviceFor(game: Game): Service | undefined {
  const { service } = PRESETS[game];
  const address = service && addresses.value[service.name];
  return service && address ? { ...service, address } : undefined;
}

/** The services that the user has said may be asked without a press. */
const trusted = signal(readTrusted());

// Leave that is withdrawn in one tab must stop the others too.
addEventListener("storage", ({ key }) => {
  if (key === null || key === ALWAYS_KEY) trusted.value = readTrusted();
});

function readTrusted(): string[] {
  const stored = ifStored(() => JSON.parse(localStorage.getItem(ALWAYS_KEY) ?? ""));
  return stored?.version === 1 && Array.isArray(stored.services) ? stored.services : [];
}

export function looksUpAlways(game: Game): boolean {
  return trusted.value.includes(PRESETS[game].service?.name ?? "");
}

export function setLookUpAlways({ name }: Service, always: boolean): void {
  trusted.value = [...trusted.value.filter((other) => other !== name), ...(always ? [name] : [])];
  const text = JSON.stringify({ version: 1, services: trusted.value });
  ifStored(() => localStorage.setItem(ALWAYS_KEY, text));
}

/** When each service that has refused us will listen again. */
const shutUntil = new Map<string, number>();
let turn: Promise<unknown> = Promise.resolve();

/** The text of each call's answer. After `trouble` no further call is made. */
export async function call(service: Service, calls: readonly ServiceCall[]) {
  const answers: string[] = [];
  for (const each of calls) {
    // One call at a time, with a pause after it, however many look-ups are under way.
    const made = turn.then(() => callOnce(service, each));
    turn = made.then(() => new Promise((go) => setTimeout(go, service.pause * 1000)));
    const answer = await made;
    if (typeof answer !== "string") return { answers, ...answer };
    answers.push(answer);
  }
  return { answers, trouble: undefined };
}

async function callOnce(
  { name, address, lockout, none_found }: Service,
  { path, body }: ServiceCall,
): Promise<string | { trouble: string }> {
  if (Date.now() < (shutUntil.get(name) ?? 0)) return tooOften(name);
  try {
    const response = await fetch(address + path, {
      ...(body && { method: "POST", body }),
      headers: { Accept: "application/json", ...(body && { "Content-Type": "application/json" }) },
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return await response.text();
    if (response.status === none_found) return "";
    if (response.status !== 429)
      return { trouble: `${name} refused, with error ${response.status}. Try again later.` };
    shutUntil.set(name, Date.now() + lockout * 1000);
    return tooOften(name);
  } catch (error) {
    const late = error instanceof DOMException;
    const why = late ? "did not answer in time" : "could not be reached from this site";
    return { trouble: `${name} ${why}.` };
  }
}

function tooOften(name: string) {
  const seconds = Math.ceil(((shutUntil.get(name) ?? 0) - Date.now()) / 1000);
  const [wait, unit] =
    seconds > 90 ? [seconds / 60, "minute" as const] : [seconds, "second" as const];
  const when = new Intl.RelativeTimeFormat("en").format(Math.ceil(wait), unit);
  return { trouble: `${name} has had too many requests. Try again ${when}.` };
}

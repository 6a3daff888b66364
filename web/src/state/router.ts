/** Keeps the address and the open question in step. */

import { batch, computed, signal } from "@preact/signals";
import { type LinkValues, splitLink, writeLink } from "./link";

const HOME = "equity";
// Safari refuses more than 100 changes of address in ten seconds, so a long burst is slowed.
const WINDOW_MS = 10_000;
const WRITES_AT_ONCE = 45;
const ADDRESS_PAUSE_MS = 200;

/** The link last opened from outside a tool. A new `number` starts the tool afresh. */
export const visit = signal({ tool: HOME, query: "", number: 0 });
/** What is wrong with that link, until the question is edited. */
export const linkFault = signal<string | undefined>(undefined);
/** The last question in each tool, newest last, so that switching tools loses nothing. */
export const lastLinks = signal<ReadonlyMap<string, string>>(new Map());

const values = signal<LinkValues | undefined>(undefined);

/** The question on screen as a link, such as `/equity?p=AhKd&p=AcQd`. */
export const currentLink = computed(() => {
  const { tool, query } = visit.value;
  return values.value ? writeLink(tool, values.value) : `/${tool}${query && `?${query}`}`;
});

let seenHash = "";
let pause: number | undefined;
let writeTimes: number[] = [];

export function startRouter(): void {
  addEventListener("hashchange", followAddress);
  followAddress();
}

/** The link of the question on screen, with these values laid over its own. */
export function linkWith(extra: LinkValues): string {
  const given = Object.entries(extra).filter(([, value]) => value !== undefined);
  if (given.length === 0) return currentLink.value;
  return writeLink(visit.value.tool, { ...values.value, ...Object.fromEntries(given) });
}

/** The whole address of a link, without the options of an embed. */
export function shareableAddress(link = currentLink.value): string {
  return `${location.origin}${location.pathname}#${link}`;
}

export function showInAddress(question: LinkValues): void {
  values.value = question;
  if (pause === undefined) writeAddress();
}

function followAddress(): void {
  seenHash = location.hash;
  openLink(seenHash);
}

/** Shows the question of a link, even if the address already holds it. The address catches up. */
export function openLink(link: string): void {
  const { tool, query } = splitLink(link);
  batch(() => {
    // A tool that is left before it has loaded has only its link.
    if (values.value || visit.value.query) {
      const others = [...lastLinks.value].filter(([name]) => name !== visit.value.tool);
      lastLinks.value = new Map(others).set(visit.value.tool, currentLink.value);
    }
    values.value = undefined;
    linkFault.value = undefined;
    visit.value = { tool: tool || HOME, query, number: visit.value.number + 1 };
  });
}

function writeAddress(): void {
  pause = undefined;
  const hash = `#${currentLink.peek()}`;
  const leaving = location.hash !== seenHash;
  // A damaged link stays in the address, where it can be mended.
  if (leaving || hash === seenHash || linkFault.peek() || !values.peek()) return;
  const now = performance.now();
  writeTimes = [...writeTimes.filter((time) => now - time < WINDOW_MS), now];
  if (writeTimes.length >= WRITES_AT_ONCE)
    pause = window.setTimeout(writeAddress, ADDRESS_PAUSE_MS);
  history.replaceState(history.state, "", hash);
  seenHash = location.hash;
}

/**
 * What this device can spare for a solve. No browser says how much is free, and one that runs out
 * kills the tab without a word. So a large solve leaves a mark, which only a killed tab leaves behind.
 */

import { signal } from "@preact/signals";
import type { PlanReply } from "../../runtime/core";

/** All sizes are in megabytes. A smaller solve needs no helper. */
const LARGE = 16;
/** The core's own limit. */
const LARGEST_TREE = 2000;
const MOST_HELPERS = 4;
/** For each gigabyte that the device has, and where it does not say, as Safari and Firefox do not. */
const SHARE = { phone: 100, computer: 250 };
const UNSTATED = { phone: 300, computer: 1000 };
/** Of the solve that was too large. */
const AFTER_A_KILL = 0.6;
const REMEMBERED_MS = 30 * 24 * 3600_000;

const VERSION = 1;
const KILLED = "card-odds:killed";
const MARKS = "card-odds:solving:";
const MARK = MARKS + Math.random().toString(36).slice(2);

interface Room {
  megabytes: number;
  /** Whether it is less than usual, since a solve was too large. */
  lowered: boolean;
  /** Whether that was found out on this visit. */
  justKilled: boolean;
}

/** Absent until the marks have been looked at. */
export const room = signal<Room | undefined>(undefined);

let marked: number | undefined;

export const isLarge = (plan: PlanReply) => plan.megabytes >= LARGE;

export function treeRoom({ megabytes }: Room): number {
  return Math.floor(Math.min(LARGEST_TREE, Math.max(LARGE - 1, megabytes)));
}

/** With three cores or more, one is left for the page and its other questions. */
export function helpersFor(plan: PlanReply): number {
  const cores = navigator.hardwareConcurrency || 1;
  return isLarge(plan) ? Math.min(plan.parts, MOST_HELPERS, cores > 2 ? cores - 1 : cores) : 0;
}

/** Not after a kill, nor where one would go unnoticed, nor if other tabs and embeds have the room. */
export function mayStartUnasked(plan: PlanReply): boolean {
  const now = room.peek();
  if (!isLarge(plan)) return true;
  if (!now || now.justKilled || !write(`${MARK}?`, 0) || !write(`${MARK}?`)) return false;
  const taken = othersMarks().reduce((sum, key) => sum + (read(key) ?? 0), 0);
  return taken + plan.megabytes <= Math.max(now.megabytes, LARGE);
}

/** Says how much this tab holds. With no size, it can no longer be blamed for a kill. */
export function mark(megabytes?: number): void {
  if (megabytes !== marked) write(MARK, megabytes);
  marked = megabytes;
}

export function wasTooLarge(megabytes: number): void {
  const least = Math.min(megabytes, read(KILLED) ?? megabytes);
  write(KILLED, least);
  room.value = roomAfter(least, true);
}

export function forgetKills(): void {
  write(KILLED);
  room.value = roomAfter(undefined, false);
}

function roomAfter(killed: number | undefined, justKilled: boolean): Room {
  const kind = matchMedia("(any-hover: hover)").matches && !isIPad() ? "computer" : "phone";
  const { deviceMemory } = navigator as { deviceMemory?: number };
  const usual = deviceMemory ? deviceMemory * SHARE[kind] : UNSTATED[kind];
  const megabytes = Math.min(usual, AFTER_A_KILL * (killed ?? Number.POSITIVE_INFINITY));
  return { megabytes, lowered: megabytes < usual, justKilled };
}

/** It calls itself a Mac, and may have a mouse. */
function isIPad(): boolean {
  return /Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
}

/** A living tab holds the lock of its mark's name. */
export async function findKills(): Promise<void> {
  navigator.locks?.request(MARK, () => new Promise(() => {})).catch(() => {});
  const marks = othersMarks();
  const locks = marks.length ? await navigator.locks?.query().catch(() => undefined) : undefined;
  for (const key of marks.filter((key) => !locks?.held?.some(({ name }) => name === key))) {
    const megabytes = read(key);
    write(key);
    if (megabytes) wasTooLarge(megabytes);
  }
  room.value ??= roomAfter(read(KILLED), false);
}

function othersMarks(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(MARKS) && key !== MARK);
  } catch {
    return [];
  }
}

function read(key: string): number | undefined {
  try {
    const { version, megabytes, at } = JSON.parse(localStorage.getItem(key) ?? "");
    const holds = version === VERSION && megabytes > 0 && Date.now() - at < REMEMBERED_MS;
    return holds ? Number(megabytes) : undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, megabytes?: number): boolean {
  try {
    if (megabytes === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify({ version: VERSION, megabytes, at: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

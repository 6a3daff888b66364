/** The one undo and redo history. Each tool keeps its own for as long as the tab is open. */

import { computed, type Signal, signal } from "@preact/signals";
import { dismiss, toast } from "../ui/messages";
import { mode } from "../ui/mode";
import { actionChangedQuestion, holdsDraft, latestAction } from "./action";

const MOST_STEPS = 200;

interface Steps<Q> {
  past: readonly Q[];
  now: Q;
  future: readonly Q[];
}

/** Something outside the question that a step changed too. */
interface Deed {
  undo(): void;
  redo(): void;
}

/** By the question that the step started from, which stays the same while the step grows. */
const deeds = new WeakMap<object, Deed[]>();

let lastToChange: object | undefined;

/** The gesture that only moves the point on screen. It is no step, and Redo outlasts it. */
export const LOOKING = {};

export class Timeline<Q> {
  readonly steps: Signal<Steps<Q>>;
  private action = latestAction();
  private gesture: object | undefined;

  /** A question that arrives by link is a step too, so opening one loses nothing. */
  constructor(opened: Q, before?: Timeline<Q>) {
    this.steps = signal(before?.steps.peek() ?? { past: [], now: opened, future: [] });
    if (!same(this.steps.peek().now, opened)) this.add(opened);
  }

  /** Changes that follow one action, or share a `gesture`, are one step. */
  change(next: Q, gesture?: object): void {
    const steps = this.steps.peek();
    actionChangedQuestion();
    if (same(steps.now, next)) return;
    if (gesture === LOOKING) {
      this.steps.value = { ...steps, now: next };
      return;
    }
    if (gesture ? gesture === this.gesture : latestAction() === this.action) {
      this.steps.value = { ...steps, now: next };
    } else this.add(next);
    this.action = lastToChange = latestAction();
    this.gesture = gesture;
  }

  move(by: -1 | 1): void {
    const { past, now, future } = this.steps.peek();
    const all = [...past, now, ...future];
    const at = past.length + by;
    if (at < 0 || at >= all.length) return;
    withdrawOffer();
    const done = deeds.get(all[Math.min(at, past.length)] as object) ?? [];
    for (const deed of by < 0 ? done.toReversed() : done) deed[by < 0 ? "undo" : "redo"]();
    this.steps.value = { past: all.slice(0, at), now: all[at] as Q, future: all.slice(at + 1) };
    this.action = latestAction();
    this.gesture = undefined;
  }

  private add(next: Q): void {
    const { past, now } = this.steps.peek();
    withdrawOffer();
    deeds.delete(now as object);
    this.steps.value = { past: [...past, now].slice(-MOST_STEPS), now: next, future: [] };
  }
}

/** The history of the tool on screen. */
export const openTimeline = signal<Pick<Timeline<unknown>, "steps" | "move"> | undefined>(
  undefined,
);
export const canUndo = computed(() => Boolean(openTimeline.value?.steps.value.past.length));
export const canRedo = computed(() => Boolean(openTimeline.value?.steps.value.future.length));
export const undo = () => openTimeline.peek()?.move(-1);
export const redo = () => openTimeline.peek()?.move(1);

/** Makes this part of the change that was just made, to be undone and redone with it. */
export function withLastChange(deed: Deed): void {
  const before = openTimeline.peek()?.steps.peek().past.at(-1) as object | undefined;
  if (before) deeds.set(before, [...(deeds.get(before) ?? []), deed]);
}

let offer: { text: string; action: object } | undefined;

/** Says what the last change did, and offers to undo it until another change is made. */
export function undoable(text: string): void {
  offer = { text, action: latestAction() };
  // After a choice that changed nothing, it would undo an earlier edit.
  toast(text, lastToChange === offer.action ? { label: "Undo", run: undo } : undefined);
}

function withdrawOffer(): void {
  if (offer && offer.action !== latestAction()) dismiss(offer.text);
}

let keysTakenBy: (() => void) | undefined;

/** Sends Ctrl+Z elsewhere, until the function returned is called. */
export function takeUndoKeys(undoThere: () => void): () => void {
  keysTakenBy = undoThere;
  return () => {
    keysTakenBy = undefined;
  };
}

export function undoByKeys(): void {
  addEventListener("keydown", (event) => {
    // As browsers' own shortcuts go. `key` may be in any script, and `code` is only a key's place.
    const key = String.fromCharCode(event.keyCode);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
    if ((key !== "Z" && !(key === "Y" && event.ctrlKey)) || holdsDraft(event.target)) return;
    if (mode.peek().locked) return; // the steps there are the host's
    event.preventDefault();
    if (key === "Z" && !event.shiftKey) (keysTakenBy ?? undo)();
    else if (!keysTakenBy) redo();
  });
}

function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || Object.getPrototypeOf(value ?? 0) === Object.prototype;
}

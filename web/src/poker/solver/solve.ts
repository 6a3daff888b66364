/** One solve, from its start until its memory goes back. It outlives a change of tool. */

import { signal } from "@preact/signals";
import type { AskOptions, ErrorReply } from "../../runtime/client";
import { Lost, MOST_DEATHS } from "../../runtime/connection";
import type { PlanReply, Standing } from "../../runtime/core";
import { isLarge, mark, megabytesOf, mostWorkers, wasTooLarge, workersFor } from "./device";
import { type Goal, Parts, Refused, type SolveReply, type SolveRequest, type View } from "./parts";
import { findStored, restore, store, tidyStored } from "./stored";

/** Each report has the views asked for again, which takes time from the solve. */
const REPORT_MS = 400;
/** A solve that nothing shows waits this long for the next tool, or for an undo. */
const UNUSED_MS = 20_000;
const NO_ROOM_TO_COMPARE = "To see what the locks gain, solve once without them.";

export interface Status {
  state: "idle" | "running" | "stopped" | "solved";
  /** At the last measure. There are no views without it. */
  standing: Standing | undefined;
  done: number;
  /** Why it is idle, though it was started. */
  failure?: string | undefined;
}

export const IDLE: Status = { state: "idle", standing: undefined, done: 0 };

const solves = new Map<string, Solve>();
/** How each solve of this visit ended, for a solve with locks to be compared with. */
const endings = new Map<string, Standing>();

const keyOf = ({ opening, tree }: PlanReply) =>
  JSON.stringify([tree, { ...opening, locks: undefined, memory: undefined }, opening.locks ?? []]);

/** The one solve of that plan, whoever asks. */
export function solveOf(plan: PlanReply): Solve {
  return solves.get(keyOf(plan)) ?? new Solve(plan);
}

export class Solve {
  private static made = 0;
  readonly id = ++Solve.made;
  readonly status = signal(IDLE);
  /** Whether it was ever started, so that one that was closed does not start itself again. */
  wasStarted = false;
  private readonly key: string;
  private parts: Parts | undefined;
  private goal: Goal = {};
  private stopping = new AbortController();
  private storing: AbortController | undefined;
  private work: Promise<void> = Promise.resolve();
  private closings = 0;
  private deaths = 0;
  private users = 0;
  private unused: number | undefined;

  constructor(private readonly plan: PlanReply) {
    this.key = keyOf(plan);
  }

  /** Keeps it until the function that this returns is called. */
  use(): () => void {
    solves.set(this.key, this);
    clearTimeout(this.unused);
    this.users++;
    return () => {
      if (--this.users > 0) return;
      const isWorthKeeping = isLarge(this.plan) ? this.parts : this.state === "solved";
      this.unused = setTimeout(() => this.drop(), isWorthKeeping ? UNUSED_MS : 0);
    };
  }

  /** Starts it, or goes on from where it stopped. */
  readonly solve = (within = this.goal.within): void => {
    if (this.state === "running") return;
    this.deaths = 0;
    this.begin({ within });
  };

  readonly stop = (): void => {
    if (this.status.peek().standing) this.stopping.abort();
    else this.close();
  };

  readonly close = (failure?: unknown): void => {
    this.closings++;
    this.discardParts();
    this.show({ ...IDLE, failure: failure instanceof Error ? failure.message : undefined });
  };

  readonly ask = async <M extends View>(
    request: SolveRequest<M>,
    options?: AskOptions<SolveReply<M>>,
  ): Promise<SolveReply<M> | ErrorReply> => {
    for (;;) {
      if (!this.status.peek().standing) await this.work;
      const { parts } = this;
      if (!parts) throw new Error(this.status.peek().failure ?? "This solve has been closed.");
      try {
        const unlocked = request.ask === "gain" && (await this.unlocked(options?.signal));
        return await parts.view({ ...request, ...(unlocked && { unlocked }) }, options);
      } catch (fault) {
        if (parts !== this.parts && !options?.signal?.aborted) continue;
        if (fault instanceof Refused) return fault.reply;
        if (!(fault instanceof Lost)) throw fault;
        this.recover(fault);
      }
    }
  };

  /** A hidden tab is ended for other reasons than its size, so only its work counts against it. */
  get atRisk(): number {
    const counts = !document.hidden || this.state === "running" || this.storing;
    return this.parts && counts && isLarge(this.plan) ? this.megabytes : 0;
  }

  private get megabytes(): number {
    return megabytesOf(this.plan, this.parts?.count ?? 1);
  }

  private get state(): Status["state"] {
    return this.status.peek().state;
  }

  private begin(goal: Goal): void {
    const closings = ++this.closings;
    const isCurrent = () => closings === this.closings;
    this.goal = goal;
    this.wasStarted = true;
    this.stopping = new AbortController();
    this.storing?.abort();
    for (const other of solves.values()) {
      if (other !== this && !other.users && other.parts && isLarge(this.plan)) other.drop();
    }
    this.show({ state: "running", standing: this.status.peek().standing, done: 0 });
    this.work = this.run(isCurrent).catch((fault) => {
      if (!isCurrent()) return undefined;
      if (fault instanceof Lost) this.recover(fault);
      else this.close(fault);
      return this.state === "running" ? this.work : undefined;
    });
  }

  private async run(isCurrent: () => boolean): Promise<void> {
    const restored = this.parts ? undefined : await this.open(isCurrent);
    const { parts } = this;
    if (!parts || !isCurrent()) return;
    let [told, latest] = [performance.now(), this.status.peek().standing];
    const standing = await parts.run(this.goal, this.stopping.signal, (done, measured) => {
      if (measured && measured.rounds !== latest?.rounds) latest = measured;
      if (performance.now() - told < REPORT_MS || !isCurrent()) return;
      told = performance.now();
      this.show({ state: "running", standing: latest, done });
    });
    if (!isCurrent()) return;
    this.deaths = 0;
    if (standing.solved) endings.set(this.key, standing);
    this.show({ state: standing.solved ? "solved" : "stopped", standing, done: 1 });
    if (isLarge(this.plan) && standing.rounds !== restored?.rounds) void this.store(parts);
  }

  /** From storage if it can, and then it says how that solve stood. */
  private async open(isCurrent: () => boolean): Promise<Standing | undefined> {
    const large = isLarge(this.plan);
    const entry = large ? await findStored(this.key) : undefined;
    if (!isCurrent()) return undefined;
    if (entry && entry.pieces.length <= Math.max(1, mostWorkers(this.plan))) {
      const standing = await restore(entry, this.makeParts(entry.pieces.length)).catch(() => {});
      if (standing || !isCurrent()) return standing ?? undefined;
      tidyStored(this.key).catch(() => {});
    }
    this.makeParts(large ? workersFor(this.plan) : 0);
    return undefined;
  }

  private makeParts(workers: number): Parts {
    this.discardParts();
    this.parts = new Parts(this.plan.opening, workers);
    markRisk();
    return this.parts;
  }

  private async store(parts: Parts): Promise<void> {
    const storing = new AbortController();
    this.storing = storing;
    markRisk();
    await store(this.key, parts, this.plan.megabytes, storing.signal).catch(() => {});
    if (this.storing === storing) this.storing = undefined;
    markRisk();
  }

  /** Goes back to where it was, or was going. A solve that dies again is too large. */
  private recover(fault: Lost): void {
    const { state, standing } = this.status.peek();
    const { megabytes, goal } = this;
    const again = ++this.deaths >= MOST_DEATHS;
    this.close(again && fault);
    if (!again) this.begin(state === "stopped" ? { ...goal, rounds: standing?.rounds } : goal);
    else if (isLarge(this.plan)) wasTooLarge(megabytes);
  }

  /** A small solve finds this out by itself. A large one needs room for a second tree. */
  private async unlocked(signal?: AbortSignal): Promise<Standing | undefined> {
    const free = { ...this.plan, opening: { ...this.plan.opening, locks: [] } };
    if (endings.has(keyOf(free)) || !isLarge(free)) return endings.get(keyOf(free));
    if (mostWorkers({ ...free, megabytes: free.megabytes + this.megabytes }) < 1) {
      throw new Refused({ error: { field: "locks", message: NO_ROOM_TO_COMPARE } });
    }
    const { played, sizes = played?.length ? undefined : free.sizes } = free.opening;
    const other = new Parts({ ...free.opening, ...(sizes && { sizes }) }, 1);
    try {
      const { standing } = await other.ask(0, { ask: "run" }, signal && { signal });
      if (standing) endings.set(keyOf(free), standing);
      return standing ?? undefined;
    } finally {
      other.close();
    }
  }

  private show(status: Status): void {
    this.status.value = status;
    markRisk();
  }

  private discardParts(): void {
    this.storing?.abort();
    this.parts?.close();
    this.parts = undefined;
  }

  private drop(): void {
    clearTimeout(this.unused);
    this.close();
    this.wasStarted = false;
    if (solves.get(this.key) === this) solves.delete(this.key);
  }
}

let isLeaving = false;

function markRisk(): void {
  const megabytes = [...solves.values()].reduce((sum, solve) => sum + solve.atRisk, 0);
  mark((!isLeaving && megabytes) || undefined);
}

for (const name of ["pagehide", "pageshow", "visibilitychange"]) {
  addEventListener(name, ({ type }) => {
    if (type !== "visibilitychange") isLeaving = type === "pagehide";
    markRisk();
  });
}

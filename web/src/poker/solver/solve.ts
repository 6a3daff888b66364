/** One solve, from its start until its memory goes back. It outlives a change of tool. */

import { signal } from "@preact/signals";
import type { AskOptions, ErrorReply, Progress } from "../../runtime/client";
import { Lost } from "../../runtime/connection";
import type { GainReply, PlanReply, Standing } from "../../runtime/core";
import { Handle, type HeldAsk, type HeldReply, type HeldRequest } from "../../runtime/handle";
import { connection } from "../../runtime/python";
import { isError } from "../../state/ask";
import { helpersFor, isLarge, mark, wasTooLarge } from "./device";
import { restore, store } from "./stored";

/** Each report has the views asked for again, which takes time from the solve. */
const REPORT_MS = 400;
/** A solve that nothing shows waits this long for the next tool, or for an undo. */
const UNUSED_MS = 20_000;

export type View = "point" | "cards" | "review" | "play" | "gain";
export type SolveRequest<M extends View> = HeldRequest<"solve", M>;
export type SolveReply<M extends View> = HeldReply<"solve", M>;

export interface Status {
  state: "idle" | "running" | "stopped" | "solved";
  /** It stopped by itself, at the most rounds that a solve may have. */
  isSpent?: boolean;
  /** At the last measure. There are no views without it. */
  standing: Standing | undefined;
  done: number;
  /** Why it is idle, though it was started. */
  failure?: string;
}

export const IDLE: Status = { state: "idle", standing: undefined, done: 0 };

const solves = new Map<string, Solve>();
/** How each solve of this visit ended, for a solve with locks to be compared with. */
const endings = new Map<string, Standing>();

const keyOf = ({ opening, tree }: PlanReply, locks = opening.locks ?? []) =>
  JSON.stringify([tree, { ...opening, locks: undefined, memory: undefined }, locks]);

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
  /** The user has closed it, so it is kept only until it is stored. */
  isDismissed = false;
  private readonly key: string;
  private handle: Handle<"solve"> | undefined;
  private within: number | null = null;
  private stopping = new AbortController();
  private storing: AbortController | undefined;
  private storedRounds = 0;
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
    this.isDismissed = false;
    return () => {
      if (--this.users > 0) return;
      const isWanted = this.handle && (!this.isDismissed || this.storing);
      const isWorthKeeping = isLarge(this.plan) ? isWanted : this.state === "solved";
      this.unused = setTimeout(() => this.drop(), isWorthKeeping ? UNUSED_MS : 0);
    };
  }

  /** Starts it, or goes on from where it stopped. */
  solve(within = this.within): void {
    if (this.state === "running") return;
    this.within = within;
    this.wasStarted = true;
    this.stopping = new AbortController();
    this.storing?.abort();
    for (const other of solves.values()) {
      if (other !== this && !other.users && other.handle && isLarge(this.plan)) other.drop();
    }
    const opening = { open: "solve", ...this.plan.opening, parts: helpersFor(this.plan) } as const;
    this.handle ??= new Handle(connection, opening, (ask) => this.catchUp(ask));
    const { handle } = this;
    this.show({ state: "running", standing: this.standing, done: 0 });
    this.run(handle).catch((fault) => handle === this.handle && this.close(fault));
  }

  /** It finishes the round and measures it. */
  stop(): void {
    if (this.standing) this.stopping.abort();
    else this.close();
  }

  close(failure?: unknown): void {
    if (failure instanceof Lost && isLarge(this.plan)) wasTooLarge(this.plan.megabytes);
    this.storing?.abort();
    this.handle?.close();
    this.handle = undefined;
    this.show({ ...IDLE, failure: failure instanceof Error ? failure.message : undefined });
  }

  readonly ask = async <M extends View>(
    request: SolveRequest<M>,
    options?: AskOptions<SolveReply<M>>,
  ): Promise<SolveReply<M> | ErrorReply> => {
    if (!this.handle) throw new Error(this.status.peek().failure ?? "This solve has been closed.");
    if (request.ask !== "gain") return this.handle.ask(request, options);
    const free = keyOf(this.plan, []);
    const reply = await this.handle.ask({ ...request, unlocked: endings.get(free) }, options);
    if (!isError(reply as object)) endings.set(free, (reply as GainReply).unlocked);
    return reply;
  };

  /** A hidden tab is ended for other reasons than its size, so only its work counts against it. */
  get atRisk(): number {
    const counts = !document.hidden || this.state === "running" || this.storing;
    return this.handle && counts && isLarge(this.plan) ? this.plan.megabytes : 0;
  }

  private get state(): Status["state"] {
    return this.status.peek().state;
  }

  private get standing(): Standing | undefined {
    return this.status.peek().standing;
  }

  private async run(handle: Handle<"solve">): Promise<void> {
    let [told, latest] = [performance.now(), this.standing];
    const onProgress = ({ done, partial }: Progress<unknown>) => {
      latest = (partial as Standing | undefined) ?? latest;
      if (performance.now() - told < REPORT_MS) return;
      told = performance.now();
      this.show({ state: "running", standing: latest, done });
    };
    const [run, { signal }] = [{ ask: "run", within: this.within } as const, this.stopping];
    const standing = await handle.ask(run, { signal, onProgress }).catch((fault) => {
      if (fault !== signal.reason) throw fault;
      return handle.ask({ ...run, stop: true });
    });
    if (isError(standing)) throw new Error(standing.error.message);
    if (standing.solved) endings.set(this.key, standing);
    const isSpent = !standing.solved && !signal.aborted;
    this.show({ state: standing.solved ? "solved" : "stopped", isSpent, standing, done: 1 });
    if (isLarge(this.plan) && standing.rounds !== this.storedRounds) void this.store(handle);
  }

  /**
   * A new handle takes what is stored. One whose worker died also solves up to where it was,
   * unless it is running: the run does that itself, in sight, and can be stopped.
   */
  private async catchUp(ask: HeldAsk<"solve">): Promise<undefined> {
    if (isLarge(this.plan)) this.storedRounds = await restore(this.key, ask);
    if (!this.standing || this.state === "running") return;
    await ask({ ask: "run", within: this.within, rounds: this.standing.rounds });
  }

  private async store({ ask }: Handle<"solve">): Promise<void> {
    const storing = new AbortController();
    this.storing = storing;
    markRisk();
    await store(this.key, ask, this.plan.megabytes, storing.signal).catch(() => {});
    if (this.storing === storing) this.storing = undefined;
    if (this.isDismissed && !this.users) this.drop();
    markRisk();
  }

  private show(status: Status): void {
    this.status.value = status;
    markRisk();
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

// The Python of an embed may be another frame's, and would keep the memory.
addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) for (const solve of solves.values()) solve.close();
});

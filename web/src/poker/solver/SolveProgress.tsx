import { Button, count, Notice, Progress, percent, Term } from "../../ui";
import { forgetKills, isLarge, room } from "./device";
import type { Solver } from "./useSolve";
import "./judged.css";

const MEANS = "The most that a player who knew this strategy could gain on it, on average.";

interface Props {
  solver: Solver;
  /** What stopping is called, once there is something to read. */
  stop?: string;
}

/** How far a solve has come, with the one button that applies. */
export function SolveProgress({ solver, stop }: Props) {
  const { state, standing, done, planned, plan } = solver;
  const within = standing && (
    <Term means={MEANS}>within {percent(standing.share, true)} of the pot</Term>
  );
  return (
    <>
      <SolveNotice solver={solver} />
      {(planned || plan.busy) && (
        <div class="solve-progress">
          <p class="muted small">
            {state === "running" && (standing ? "Solving, so far " : "Solving…")}
            {state === "idle" && (plan.busy ? "Solving…" : "Not solved yet.")}
            {state === "stopped" && "Stopped "}
            {state === "solved" && "Solved to "}
            {within}
          </p>
          {planned && <RunButton {...{ solver, stop }} />}
          {state === "running" && <Progress done={done} label="Solving" />}
        </div>
      )}
    </>
  );
}

/** The one thing to do with the solve as it stands. */
export function RunButton({ solver, stop = "Stop" }: Props) {
  const { state, isSpent, standing, planned } = solver;
  if (state === "solved" || isSpent) return null;
  const begin = planned?.fits ? "Solve" : "Solve a smaller tree";
  return (
    <Button
      class={state === "running" ? "small" : "small primary"}
      onClick={() => (state === "running" ? solver.stop() : solver.solve())}
    >
      {{ idle: begin, running: standing ? stop : "Stop", stopped: "Continue" }[state]}
    </Button>
  );
}

/** Why a solve failed or cannot go on, or why this device's solves are smaller than they were. */
export function SolveNotice({ solver }: { solver: Solver }) {
  const { failure, isSpent, standing, planned, plan } = solver;
  if (isSpent && standing) {
    return <Notice>It has run {count(standing.rounds)} rounds, the most that a solve may.</Notice>;
  }
  const { lowered, justKilled } = room.value ?? {};
  const isHeldBack = planned ? isLarge(planned) || !planned.fits : plan.errorFor("sizes");
  if (!lowered || !(justKilled || isHeldBack)) {
    return failure ? <Notice kind="error">{failure}</Notice> : null;
  }
  return (
    <Notice>
      {failure ?? "A solve was cut off here, perhaps for lack of memory."} Solves are now kept
      smaller.{" "}
      <Button class="small" onClick={forgetKills}>
        Allow large ones again
      </Button>
    </Notice>
  );
}

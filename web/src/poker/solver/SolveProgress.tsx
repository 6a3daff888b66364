import { Button, Progress, percent, Term } from "../../ui";
import { SolveNotice } from "./SolveNotice";
import type { Solver } from "./useSolve";
import "./judged.css";

const MEANS = "The most that a player who knew this strategy could gain on it, on average.";

/** How far a solve has come, with the one button that applies. */
export function SolveProgress({ solver, stop = "Stop" }: { solver: Solver; stop?: string }) {
  const { state, standing, done, planned, plan } = solver;
  const within = standing && (
    <Term means={MEANS}>within {percent(standing.share, true)} of the pot</Term>
  );
  const begin = planned?.fits ? "Solve" : "Solve a smaller tree";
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
          {state !== "solved" && planned && (
            <Button
              class={state === "idle" ? "primary small" : "small"}
              onClick={() => (state === "running" ? solver.stop() : solver.solve())}
            >
              {{ idle: begin, running: standing ? stop : "Stop", stopped: "Continue" }[state]}
            </Button>
          )}
          {state === "running" && <Progress done={done} label="Solving" />}
        </div>
      )}
    </>
  );
}

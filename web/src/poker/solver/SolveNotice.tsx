import { Button, Notice } from "../../ui";
import { forgetKills, isLarge, room } from "./device";
import type { Solver } from "./useSolve";

/** Why a solve failed, or why this device's solves are smaller than they were. */
export function SolveNotice({ solver: { failure, planned, plan } }: { solver: Solver }) {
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

import type { RangeReply } from "../../runtime/core";
import { undoable } from "../../state/undo";
import { Button, count, Progress, percent, plural } from "../../ui";
import type { EditedRange } from "./useRange";

/** The size of the range. */
export function Status({ reading, randomIfEmpty }: EditedRange) {
  const { last, busy, done, error, failure } = reading;
  const waiting = failure ?? (error ? "The text needs mending." : "Counting…");
  const random = randomIfEmpty && last?.reply.total === 0 && !`${last.request.text}`.trim();
  return (
    <div class="fine-print range-status">
      <p class={last && busy ? "stale" : undefined} role="status" aria-busy={busy}>
        {last ? sizeInWords(last.reply) : waiting}
        {random && ", so this player gets a random hand"}
      </p>
      {busy && done > 0 && <Progress done={done} label="Counting" />}
    </div>
  );
}

/** Never `disabled`, which would drop the keyboard's focus once it is pressed. */
export function ClearButton({ text, onChange }: EditedRange) {
  function clear() {
    if (!text) return;
    onChange("");
    undoable("Cleared the range.");
  }
  return (
    <Button class="quiet small range-clear" aria-disabled={!text} onClick={clear}>
      Clear
    </Button>
  );
}

function sizeInWords({ combos, total, weight, share }: RangeReply): string {
  if (total === 0) return "No hands chosen";
  const live = combos === total ? "" : `${count(combos)} live of `;
  const weighted = weight === combos ? "" : `, ${count(weight)} by weight`;
  return `${live}${plural(total, "combo")}${weighted} · ${percent(share)} of hands`;
}

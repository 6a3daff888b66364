import type { Answer } from "../../state/ask";
import { count, Progress, percent, plural } from "../../ui";
import type { History } from "./history";
import type { RangeReply } from "./reply";

interface Props {
  text: string;
  reading: Answer<RangeReply>;
  history: History;
  randomIfEmpty: boolean;
}

/** The size of the range, beside Undo, Redo and Clear. */
export function Status({ text, reading, history, randomIfEmpty }: Props) {
  const { last, busy, done, error, failure } = reading;
  const waiting = failure ?? (error ? "The text needs mending." : "Counting…");
  const random = randomIfEmpty && last?.reply.total === 0 && !`${last.request.text}`.trim();
  return (
    <div class="range-status">
      <p class={`small${last && busy ? " stale" : ""}`} role="status" aria-busy={busy}>
        {last ? sizeInWords(last.reply) : waiting}
        {random && ", so this player gets a random hand"}
      </p>
      <Step name="Undo" run={history.undo} />
      <Step name="Redo" run={history.redo} />
      <Step name="Clear" run={text ? () => history.change("") : undefined} />
      {busy && done > 0 && <Progress done={done} label="Counting" />}
    </div>
  );
}

/** Never `disabled`, which would drop the keyboard's focus after the last undo. */
function Step({ name, run }: { name: string; run: (() => void) | undefined }) {
  return (
    <button type="button" class="button quiet small" aria-disabled={!run} onClick={() => run?.()}>
      {name}
    </button>
  );
}

function sizeInWords({ combos, total, weight, share }: RangeReply): string {
  if (total === 0) return "No hands chosen";
  const live = combos === total ? "" : `${count(combos)} live of `;
  const weighted = weight === combos ? "" : `, ${count(weight)} by weight`;
  return `${live}${plural(total, "combo")}${weighted} · ${percent(share)} of hands`;
}

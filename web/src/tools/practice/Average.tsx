import { useEffect } from "preact/hooks";
import { count, decimal, Figures, Notice, toast } from "../../ui";
import { NO_SCORE, type ScoreRecord } from "./score";

interface Props {
  record: ScoreRecord;
  label: string;
  unit: string;
  counted: string;
}

export function Average({ record, label, unit, counted }: Props) {
  const { score, trouble, load } = record;
  useEffect(() => {
    load();
    addEventListener("storage", load);
    return () => removeEventListener("storage", load);
  }, [load]);
  const { guesses, error } = score.value;

  function reset() {
    record.change(() => NO_SCORE);
    const run = () =>
      record.change((now) => ({
        ...now,
        guesses: now.guesses + guesses,
        error: now.error + error,
      }));
    toast("Your average starts again.", { label: "Undo", run });
  }

  return (
    <div class="stack practice-average">
      <div class="row">
        <Figures
          items={[
            {
              label,
              value: guesses ? `${decimal(error / guesses)} ${unit}` : "None yet",
            },
            { label: counted, value: count(guesses) },
          ]}
        />
        <button type="button" class="button quiet small" disabled={!guesses} onClick={reset}>
          Start again
        </button>
      </div>
      {trouble.value && <Notice kind="warning">{trouble.value}</Notice>}
    </div>
  );
}

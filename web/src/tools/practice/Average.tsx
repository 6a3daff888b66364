import { useEffect } from "preact/hooks";
import { Button, count, decimal, Figures, Notice, toast } from "../../ui";
import type { ScoreRecord } from "./score";

interface Props {
  record: ScoreRecord;
  label: string;
  unit: string;
  counted: string;
  /** Whether to show nothing while there is no score. */
  optional?: boolean;
}

export function Average({ record, label, unit, counted, optional }: Props) {
  const { score, trouble, load } = record;
  useEffect(() => {
    load();
    addEventListener("storage", load);
    return () => removeEventListener("storage", load);
  }, [load]);
  const { guesses, error } = score.value;
  if (optional && !guesses) return null;

  function reset() {
    record.change((now) => ({ ...now, guesses: 0, error: 0 }));
    const run = () =>
      record.change((now) => ({
        ...now,
        guesses: now.guesses + guesses,
        error: now.error + error,
      }));
    toast("Your average starts again.", { label: "Undo", run });
  }

  return (
    <div class="stack ruled practice-average">
      <div class="row">
        <Figures
          items={[
            {
              label,
              value: guesses
                ? `${decimal(error / guesses)} ${unit}`.replace(" %", "%")
                : "None yet",
            },
            { label: counted, value: count(guesses) },
          ]}
        />
        {guesses > 0 && (
          <Button class="quiet small" onClick={reset}>
            {optional ? "Forget" : "Start again"}
          </Button>
        )}
      </div>
      {trouble.value && <Notice kind="warning">{trouble.value}</Notice>}
    </div>
  );
}

import { useEffect } from "preact/hooks";
import { Button, count, decimal, Figures, Notice, toast } from "../../ui";
import { EARLIER_CHOICES, type ScoreRecord } from "./score";

interface Props {
  record: ScoreRecord;
  label?: string;
  unit?: string;
  counted?: string;
}

export function Average(props: Props) {
  const { record, label = "Average loss", unit = "big blinds", counted = "Choices" } = props;
  const isEarlier = record === EARLIER_CHOICES;
  const { score, trouble, load } = record;
  useEffect(() => {
    load();
    addEventListener("storage", load);
    return () => removeEventListener("storage", load);
  }, [load]);
  const { guesses, error } = score.value;
  if (isEarlier && !guesses) return null;
  const mean = guesses ? `${decimal(error / guesses)} ${unit}`.replace(" %", "%") : "None yet";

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
            { label, value: mean },
            { label: counted, value: count(guesses) },
          ]}
        />
        {guesses > 0 && (
          <Button class="quiet small" onClick={reset}>
            {isEarlier ? "Forget" : "Start again"}
          </Button>
        )}
      </div>
      {trouble.value && <Notice kind="warning">{trouble.value}</Notice>}
    </div>
  );
}

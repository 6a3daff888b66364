import { useEffect } from "preact/hooks";
import { count, decimal, Figures, Notice, toast } from "../../ui";
import { changeScore, loadScore, NO_SCORE, score, trouble } from "./score";

export function Average() {
  useEffect(() => {
    loadScore();
    addEventListener("storage", loadScore);
    return () => removeEventListener("storage", loadScore);
  }, []);
  const { guesses, error } = score.value;

  function reset() {
    changeScore(() => NO_SCORE);
    const run = () =>
      changeScore((now) => ({ ...now, guesses: now.guesses + guesses, error: now.error + error }));
    toast("Your average starts again.", { label: "Undo", run });
  }

  return (
    <div class="stack practice-average">
      <div class="row">
        <Figures
          items={[
            {
              label: "Average error",
              value: guesses ? `${decimal(error / guesses)} points` : "None yet",
            },
            { label: "Guesses", value: count(guesses) },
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

import { useLayoutEffect, useState } from "preact/hooks";
import { Button, NumberField, percent, quote, readNumber } from "../../ui";
import type { DrillProps } from "./drill";

interface Props extends DrillProps {
  /** Once the spot is dealt. */
  equity: number | undefined;
  answered: boolean;
  /** The guess is in percent. */
  onGuess(guess: number): void;
}

/** Takes a guess, and then offers the next spot. Enter does both, so hands stay on the keys. */
export function Guess({ question, equity, answered, onGuess, onNext }: Props) {
  const ready = equity !== undefined;
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const typed = readNumber(text.replace(/%\s*$/, ""));
  const guess = typeof typed === "number" && typed >= 0 && typed <= 100 ? typed : undefined;

  function type(next: string) {
    setText(next);
    setError(undefined);
  }

  // A guess at one spot is not carried to the next.
  useLayoutEffect(() => type(""), [question.seed]);

  function submit(event: Event) {
    event.preventDefault();
    if (answered) onNext();
    else if (guess !== undefined) onGuess(guess);
    else
      setError(
        `${text.trim() && `${quote(text)} is not a percentage. `}Give a number from 0 to 100.`,
      );
  }

  return (
    <form class="stack" onSubmit={submit}>
      <NumberField label="Your equity, in percent" value={text} error={error} onChange={type} />
      <input
        type="range"
        class="practice-slider"
        aria-label="Slide to your guess"
        min={0}
        max={100}
        value={guess ?? 50}
        disabled={answered}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <div class="row">
        <Button type="submit" class="primary" aria-disabled={!ready}>
          {answered ? "Next spot" : "Show the answer"}
        </Button>
        {!answered && (
          <Button class="quiet" onClick={() => onNext()}>
            Skip
          </Button>
        )}
        {/* The answer, where the eye already is. */}
        {ready && answered && <strong>{percent(equity)}</strong>}
      </div>
    </form>
  );
}

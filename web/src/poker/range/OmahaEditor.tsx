import { Button, Cards, Fold } from "../../ui";
import { examplesOf } from "./presets";
import type { EditedRange } from "./useRange";

/** Omaha has too many hands for a grid, so its editor shows samples and teaches the syntax. */
export function OmahaEditor({ range: { text, game, reading, onChange } }: { range: EditedRange }) {
  const samples = reading.last?.reply.samples ?? [];
  return (
    <>
      {samples.length > 0 && (
        <ul class={`range-samples${reading.reply ? "" : " stale"}`} aria-label="Sample hands">
          {samples.map((hand) => (
            <li key={hand}>
              <Cards cards={hand} size="small" />
            </li>
          ))}
        </ul>
      )}
      <Fold title="Examples to try" open>
        <div class="range-examples">
          {examplesOf(game).map((example) => (
            <Button
              key={example.text}
              aria-pressed={example.text === text}
              onClick={() => onChange(example.text)}
            >
              <code>{example.text}</code> <span>{example.name}</span>
            </Button>
          ))}
        </div>
      </Fold>
    </>
  );
}

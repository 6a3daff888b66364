import { Cards, Fold } from "../../ui";
import type { EditorProps } from "./GridEditor";
import { examplesOf } from "./presets";

/** Omaha has too many hands for a grid, so its editor shows samples and teaches the syntax. */
export function OmahaEditor({ text, game, reading, history, children }: EditorProps) {
  const samples = reading.last?.reply.samples ?? [];
  return (
    <>
      {children}
      {samples.length > 0 && (
        <>
          <b class="small" aria-hidden="true">
            Sample hands
          </b>
          <ul class={`range-samples${reading.reply ? "" : " stale"}`} aria-label="Sample hands">
            {samples.map((hand) => (
              <li key={hand}>
                <Cards cards={hand} size="small" />
              </li>
            ))}
          </ul>
        </>
      )}
      <Fold title="Examples to try" open>
        <div class="range-examples">
          {examplesOf(game).map((example) => (
            <button
              key={example.text}
              type="button"
              class="button"
              aria-pressed={example.text === text}
              onClick={() => history.change(example.text)}
            >
              <code>{example.text}</code> <span>{example.name}</span>
            </button>
          ))}
        </div>
      </Fold>
    </>
  );
}

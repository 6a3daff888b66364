import type { CardFacts, LandSwap } from "../../../runtime/core";
import { undoable } from "../../../state/undo";
import { Button, mode } from "../../../ui";
import { useLab } from "../context";
import { swapped, withFacts } from "../question/edits";
import { points } from "../values";

/** The best swaps of one land for a basic, each with a button. `helps` is what judges them. */
export function Swaps({ swaps, helps }: { swaps: readonly LandSwap[] | null; helps: string }) {
  const { lab, change, answers } = useLab();
  function swap(cut: string, add: string, facts: CardFacts) {
    change(withFacts(swapped(lab, cut, add), { [add]: facts }));
    undoable(`Swapped ${cut} for ${add}.`);
  }
  if (!swaps) return <p class="small muted">Trying swaps of one land…</p>;
  if (swaps.length === 0) {
    return <p class="small muted">No swap of one land for a basic clearly helps {helps}.</p>;
  }
  return (
    <div class="cast-swaps">
      <p class="small muted">Swaps of one land that help {helps} most:</p>
      <ul>
        {swaps.map(({ cut, add, facts, gain }) => (
          <li key={cut} class="row spread">
            <p>
              {cut} → <strong>{add}</strong> <span class="cast-gain">{points(gain)} points</span>
            </p>
            {answers.casting.final && !mode.value.locked && (
              <Button
                class="small unless-locked"
                aria-label={`Swap ${cut} for ${add}`}
                onClick={() => swap(cut, add, facts)}
              >
                Swap
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

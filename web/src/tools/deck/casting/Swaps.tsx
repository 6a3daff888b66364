import type { LandSwap } from "../../../runtime/core";
import { Button } from "../../../ui";
import { points } from "../values";

export type OnSwap = (swap: Omit<LandSwap, "gain">) => void;

interface Props {
  swaps: readonly LandSwap[] | null;
  /** What the swaps are judged by. */
  helps: string;
  onSwap: OnSwap | undefined;
}

/** The best swaps of one land for a basic, each with a button that makes it. */
export function Swaps({ swaps, helps, onSwap }: Props) {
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
            {onSwap && (
              <Button
                class="small unless-locked"
                aria-label={`Swap ${cut} for ${add}`}
                onClick={() => onSwap({ cut, add, facts })}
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

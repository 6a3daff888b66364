import type { StartsReply } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import { undoable } from "../../state/undo";
import { Menu } from "../../ui";
import type { Typed } from "./useRange";

export type StartingRange = StartsReply["ranges"][number];

const ACTIONS = { open: "Opens", call: "Calls", three_bet: "Three-bets" };

interface Props extends Typed {
  onChoose(range: StartingRange): void;
}

/** Rough ranges for the seats of a six-handed Hold'em table. */
export function StartingRanges({ label, game, onChoose }: Props) {
  const { reply } = useAsk(game === "holdem" ? { ask: "starts" } : null);
  if (game !== "holdem") return null;

  function choose(chosen: string) {
    const range = reply?.ranges.find(({ name }) => name === chosen);
    if (!range) return;
    onChoose(range);
    undoable(`${range.name}: a rough, model-written range.`);
  }

  return (
    <Menu
      class="small unless-locked range-starts"
      value=""
      aria-label={`Starting range for ${label}`}
      title={reply?.label}
      onChange={choose}
    >
      <option value="">Starting range</option>
      {Object.entries(ACTIONS).map(([action, title]) => (
        <optgroup key={action} label={`${title} (rough, model-written)`}>
          {reply?.ranges
            .filter((range) => range.action === action)
            .map(({ name, share }) => (
              <option key={name} value={name}>
                {name}, {Math.round(100 * share)}%
              </option>
            ))}
        </optgroup>
      ))}
    </Menu>
  );
}

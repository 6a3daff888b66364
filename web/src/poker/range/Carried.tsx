/** A range that was last seen in one tool is on offer in the next. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { visit } from "../../state/router";
import { undoable } from "../../state/undo";
import { Chip, GAMES, mode, shortened } from "../../ui";
import type { EditedRange } from "./useRange";

const MOST_OFFERED = 2;
const LONGEST_SHOWN = 16;

type Carried = Pick<EditedRange, "label" | "text" | "game">;

/** The ranges on screen, by field, and those that the last tool with any left behind. */
const onScreen = new Map<string, Carried>();
const left = signal<{ tool: string; ranges: Carried[] }>({ tool: "", ranges: [] });
let openTool = visit.peek().tool;

visit.subscribe(({ tool }) => {
  if (tool !== openTool && onScreen.size > 0) {
    left.value = { tool: openTool, ranges: [...onScreen.values()] };
  }
  openTool = tool;
});

/** A field `carries` if it holds a range that can be read, to take to the next tool. */
export function CarriedRanges(props: EditedRange & { carries: boolean }) {
  const { label, text, game, onChange, carries } = props;
  useEffect(() => {
    if (carries) onScreen.set(label, { label, text, game });
    // One that came along in a link needs no offer.
    const { tool, ranges } = left.peek();
    const others = ranges.filter((one) => one.text !== text);
    if (tool !== openTool && others.length < ranges.length) left.value = { tool, ranges: others };
    return () => void onScreen.delete(label);
  }, [label, text, game, carries]);

  const { tool, ranges } = left.value;
  const { hole, short } = GAMES[game];
  const offers = ranges.filter(
    (one) => one.text !== text && GAMES[one.game].hole === hole && GAMES[one.game].short === short,
  );
  if (tool === visit.value.tool || offers.length === 0 || mode.value.embedded) return null;

  function take(offer: Carried) {
    onChange(offer.text);
    left.value = { tool, ranges: ranges.filter((one) => one !== offer) };
    undoable(`Took the range from the ${tool} tool.`);
  }

  return (
    <div class="row tighter fine-print range-carried">
      <span>From the {tool} tool</span>
      {offers.slice(0, MOST_OFFERED).map((offer) => (
        <Chip key={offer.label} title={`${offer.label}: ${offer.text}`} onClick={() => take(offer)}>
          Use {shortened(offer.text, LONGEST_SHOWN)}
        </Chip>
      ))}
    </div>
  );
}

/** Spots that set both ranges, the seats, the pot and the stacks in one choice. */

import { NO_HAND } from "../../../poker/hand/hand";
import { EXAMPLE } from "../../../poker/spot/spot";
import { COMMON_SPOTS } from "../../../runtime/core";
import { undoable } from "../../../state/undo";
import { Button, Menu, mode } from "../../../ui";
import type { Parts } from "../parts";
import type { Study } from "../study";

export function CommonSpots({ study }: Parts) {
  const { players, actions, line, game } = study.question;
  if (game !== "holdem") return null;
  const chosen = COMMON_SPOTS.findIndex(({ setting }) => `${setting.players}` === `${players}`);
  const isUntouched = !line[0] && actions.length === COMMON_SPOTS[chosen]?.setting.actions?.length;
  return (
    <Menu
      class="small equity-spots unless-locked"
      aria-label="Common spot"
      value={`${chosen}`}
      onChange={(at) => takeSpot(study, Number(at), !isUntouched)}
    >
      <option value={-1} hidden>
        Common spots
      </option>
      {[...new Set(COMMON_SPOTS.map(({ kind }) => kind))].map((kind) => (
        <optgroup key={kind} label={`${kind}, 100 big blinds (rough, model-written)`}>
          {COMMON_SPOTS.map(
            (spot, at) =>
              spot.kind === kind && (
                <option key={at} value={at}>
                  {spot.name}
                </option>
              ),
          )}
        </optgroup>
      ))}
    </Menu>
  );
}

/** A way into the workbench, on the commonest spot. */
export function RangeStudy({ study }: { study: Study }) {
  if (study.game !== "holdem" || mode.value.embedded || mode.value.compact) return null;
  const isOwn = `${study.question.players}` !== `${EXAMPLE.players}`;
  return (
    <Button class="quiet small" icon="grid" onClick={() => takeSpot(study, 0, isOwn, "")}>
      Study ranges
    </Button>
  );
}

function takeSpot(study: Study, at: number, losesWork: boolean, board = study.question.board) {
  const { solve } = study.question;
  const unlocked = { ...solve, locks: [], cards: "" };
  study.change({ ...NO_HAND, ...COMMON_SPOTS[at]?.setting, board, line: [], solve: unlocked }, {});
  if (losesWork || solve.locks[0]) undoable("Replaced the spot.");
}

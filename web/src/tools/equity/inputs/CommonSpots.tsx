/** Spots that set both ranges, the seats, the pot and the stacks in one choice. */

import { NO_HAND } from "../../../poker/hand/hand";
import { EXAMPLE } from "../../../poker/spot/spot";
import type { NamedSpot } from "../../../runtime/core";
import { askOnce, isError, useAsk } from "../../../state/ask";
import { undoable } from "../../../state/undo";
import { Button, Icon, toast } from "../../../ui";
import { mode } from "../../../ui/mode";
import type { Parts } from "../parts";
import type { Study } from "../study";

export function CommonSpots({ study }: Parts) {
  const { question, game } = study;
  const spots = useAsk(game === "holdem" ? { ask: "spots" } : null).reply?.spots ?? [];
  if (game !== "holdem") return null;
  const chosen = spots.find(({ setting }) => `${setting.players}` === `${question.players}`);
  return (
    <div class="select equity-spots unless-locked">
      <select
        class="input"
        aria-label="Common spot"
        value={chosen?.name ?? ""}
        onChange={({ currentTarget: { value } }) => {
          const spot = spots.find(({ name }) => name === value);
          const isPlayed = question.actions.length > (chosen?.setting.actions.length ?? 0);
          if (spot) takeSpot(study, spot, !chosen || isPlayed || question.line.length > 0);
        }}
      >
        <option value="" hidden>
          Common spots
        </option>
        {[...new Set(spots.map(({ kind }) => kind))].map((kind) => (
          <optgroup key={kind} label={`${kind}, 100 big blinds (rough, model-written)`}>
            {spots.map(
              (spot) => spot.kind === kind && <option key={spot.name}>{spot.name}</option>,
            )}
          </optgroup>
        ))}
      </select>
      <Icon name="down" />
    </div>
  );
}

/** A way into the workbench, on the commonest spot. */
export function RangeStudy({ study }: { study: Study }) {
  if (study.game !== "holdem" || mode.value.embedded || mode.value.compact) return null;

  async function start() {
    const reply = await askOnce({ ask: "spots" });
    if (isError(reply)) return toast(reply.error.message);
    const isOwn = `${study.question.players}` !== `${EXAMPLE.players}`;
    if (reply.spots[0]) takeSpot(study, reply.spots[0], isOwn, "");
  }

  return (
    <Button class="quiet small" onClick={start}>
      <Icon name="grid" />
      Study ranges
    </Button>
  );
}

function takeSpot(study: Study, spot: NamedSpot, losesWork: boolean, board = study.question.board) {
  const { solve } = study.question;
  const unlocked = { ...solve, locks: [], cards: "" };
  study.change({ ...NO_HAND, ...spot.setting, board, line: [], solve: unlocked }, {});
  if (losesWork || solve.locks[0]) undoable("Replaced the spot.");
}

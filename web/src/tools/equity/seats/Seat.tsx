import { RangeEditor } from "../../../poker/range/RangeEditor";
import { Reading } from "../../../poker/range/Reading";
import { usePaintedRange } from "../../../poker/range/useRange";
import { HandInput } from "../../../poker/spot/HandInput";
import { knownTo, unread } from "../../../poker/spot/reading";
import { FEWEST_PLAYERS } from "../../../poker/spot/spot";
import { IconButton, mode, seriesColor } from "../../../ui";
import { Outs } from "../ahead/Outs";
import { Verdict } from "../line/Verdict";
import type { Parts } from "../parts";
import { useRangePart } from "../replies";
import { PAINT } from "../solver/grid";
import { SeatRange } from "./SeatRange";

/** One player: a field, and on the workbench a grid, or a hand's outs. */
export function Seat({ seat, onRemove, ...parts }: Parts & { seat: number; onRemove(): void }) {
  const { study, bench } = parts;
  const { question, change, game, reading, answer, names, whole } = study;
  const label = names[seat] ?? "";
  const holding = reading.players[seat] ?? unread("", game);
  const asked = bench.editing.includes(seat);
  const stepped = study.steps.some((step) => step.seat === seat && step.marks.length > 0);
  const single = holding.kind === "hand" && !stepped && !parts.solution?.seats.includes(seat);
  const editing = bench.open ? asked || !single : asked;
  const chosen = bench.seat === seat;

  function onChange(text: string, gesture?: object) {
    change((now) => ({ players: now.players.with(seat, text) }), gesture);
    // A grid that is painted down to one combo must stay.
    if (gesture && !asked) bench.set({ editing: [...bench.editing, seat] });
    // Paint can make a river solve, and the stroke must go on.
    if (gesture && study.street === "river" && !parts.solution)
      bench.set({ tool: { does: PAINT } });
  }

  function onEdit() {
    const editing = asked ? bench.editing.filter((one) => one !== seat) : [...bench.editing, seat];
    bench.set({ editing, seat, ...(bench.narrow && { view: undefined }) });
  }

  const text = question.players[seat] ?? "";
  const known = knownTo({ ...reading, board: study.board }, seat, game);
  const typed = { label, text, game, known, onChange, randomIfEmpty: true };
  const range = usePaintedRange(typed, useRangePart(whole, seat, text));
  const error = answer.errorFor("players", seat);
  // On a phone, an error must not be in a seat that is out of sight.
  const hidden = bench.open && bench.narrow && (!chosen || Boolean(bench.view)) && !error;
  const small = !chosen && names.length > FEWEST_PLAYERS;
  const isShown = bench.open && !small && !hidden && !(bench.narrow && error);
  return (
    <div
      class={`stack equity-seat${bench.open ? " panel" : ""}${small ? " equity-small" : ""}`}
      style={{ "--seat": seriesColor(seat) }}
      hidden={hidden}
      onInput={() => bench.open || bench.set({ seat, ...(bench.narrow && { view: undefined }) })}
    >
      <HandInput
        {...{ range, holding, error, editing }}
        onEdit={bench.open && !single ? undefined : onEdit}
        aside={
          <>
            {study.line.last?.reply.seats[seat]?.folded && <span class="muted">Folded</span>}
            {names.length > FEWEST_PLAYERS && (
              <IconButton icon="close" small label={`Remove ${label}`} onClick={onRemove} />
            )}
          </>
        }
      />
      {!editing && <Reading {...range} />}
      {editing && mode.value.compact && <RangeEditor {...range} />}
      {editing && bench.open && <SeatRange {...parts} {...{ seat, range, small }} />}
      {!editing && isShown && bench.narrow && <Verdict {...parts} />}
      {!editing && isShown && <Outs {...{ study, seat }} />}
    </div>
  );
}

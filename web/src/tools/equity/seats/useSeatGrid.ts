/** What a seat's grid shows, and what its brush paints on. */

import { useMemo } from "preact/hooks";
import type { Canvas } from "../../../poker/range/Brush";
import { type Cell, cellWith, isBlocked } from "../../../poker/range/cells";
import { rangeLook } from "../../../poker/range/Painter";
import type { EditedRange } from "../../../poker/range/useRange";
import { painted } from "../line/marking";
import { STREETS, stepAt } from "../line/steps";
import { groupColor } from "../line/words";
import type { Parts } from "../parts";
import { faded, heatLook, litLook, stepLook } from "./looks";
import { splitOf } from "./split";

export function useSeatGrid(props: Parts & { seat: number; range: EditedRange }) {
  const { study, bench, chips, seat, range } = props;
  const { game, street, question } = study;
  const { known, painting, reading, text } = range;
  const place = { seat, street };
  const step = stepAt(question.line, place);
  // A reply is new after any player's edit, and most leave this grid as it was.
  const own = study.resultAt(place);
  const result = useMemo(
    () => own,
    [JSON.stringify(own?.groups?.map(({ name, text, weight }) => [name, text, weight]))],
  );
  const last = STREETS.slice(0, STREETS.indexOf(street))
    .map((street) => study.resultAt({ seat, street }))
    .findLast((one) => one?.status === "applied");
  const earlier = useMemo(() => last?.weights, [last?.after, last?.weight, known.join()]);

  const random = !text.trim() && Boolean(step || earlier || bench.group);
  const split = useMemo(
    () => splitOf({ start: random ? undefined : painting.weights, earlier, step, result }),
    [random, painting.weights, earlier, step, result],
  );

  const frozen = Boolean(reading.error);
  const lit = bench.lit?.combos[seat];
  const heat = bench.heat ? bench.details.last?.reply.players[seat] : undefined;
  const gains = bench.view === "price" && chips.gains?.seat === seat ? chips.gains.look : undefined;
  const priced = gains && (chips.call.last ?? chips.shove.last)?.reply;
  const look = useMemo(() => {
    const litCombos = lit && new Set(lit);
    return (cell: Cell) => {
      const plain =
        step || earlier || random
          ? stepLook(cell, split, known)
          : rangeLook(cell, painting.weights, known);
      if (litCombos) return litLook(cell, plain, litCombos, known);
      if (gains) return gains(cell).dim || plain.fill === 0 ? faded(plain) : gains(cell);
      if (heat) return heatLook(cell, plain, heat);
      return frozen ? faded(plain) : plain;
    };
  }, [split, known.join(), lit, heat, priced, frozen]);

  const { group } = bench;
  const takes = (combo: string) => split.before(combo) > 0 && !isBlocked(combo, known);
  const groupCanvas: Canvas | undefined = group && {
    color: groupColor(group),
    weightOf(combo) {
      const cell = cellWith(game, combo);
      return cell ? split.shareIn(group, cell, combo) : 0;
    },
    takes,
    paint(combos, weight, gesture) {
      // Whole cells are marked, so that the paint still holds when a card changes.
      const touched = combos.filter((combo) => cellWith(game, combo)?.combos.some(takes));
      const mark = { group, weight: Math.round(weight * 100) };
      study.changeStep(
        place,
        ({ marks }) => ({ marks: painted(marks, game, touched, mark) }),
        gesture,
      );
    },
  };
  return { look, canvas: frozen ? undefined : (groupCanvas ?? painting) };
}

/** What a seat's grid shows, and what its brush paints on. */

import { useMemo } from "preact/hooks";
import type { Canvas } from "../../../poker/range/Brush";
import { type Cell, cellWith, isBlocked } from "../../../poker/range/cells";
import { rangeLook } from "../../../poker/range/Painter";
import type { EditedRange } from "../../../poker/range/useRange";
import { painted } from "../line/marking";
import { isPainted } from "../line/marks";
import type { Parts } from "../parts";
import { lockingAction, looksOf, PAINT } from "../solver/grid";
import { lockCanvas } from "../solver/locks";
import { faded, heatLook, litLook, stepLook } from "./looks";

export function useSeatGrid(props: Parts & { seat: number; range: EditedRange }) {
  const { study, bench, chips, solution, seat, range } = props;
  const { game } = study;
  const { known, painting, reading, text } = range;
  const place = study.placeOf(seat);
  const layers = solution ? undefined : study.line.last?.reply.seats[seat]?.layers;
  const random = !text.trim() && Boolean(layers || (bench.group && !solution));
  const start = (combo: string) => (random ? 1 : (painting.weights[combo] ?? 0));
  // Paint that Python has yet to see shows as it was laid on.
  const marks = solution || study.isAhead(place) ? undefined : study.stepAt(place)?.marks;
  const seen = study.resultAt(place)?.marks;
  const wet = useMemo(() => {
    const old = new Set(seen?.map((mark) => JSON.stringify(mark)));
    const fresh = marks?.filter((mark) => isPainted(mark) && !old.has(JSON.stringify(mark)));
    return new Map(fresh?.map((mark) => [mark.rule.slice(1), mark]));
  }, [marks, seen]);

  const frozen = Boolean(reading.error);
  const lit = bench.lit && study.holds.last?.reply[seat]?.classes[bench.lit.name]?.combos;
  const heat = bench.heat ? study.combos.last?.reply.players[seat] : undefined;
  const gains = bench.view === "price" && chips.gains?.seat === seat ? chips.gains.look : undefined;
  const priced = gains && (chips.answer.last?.reply.call ?? chips.answer.last?.reply.shove);
  const look = useMemo(() => {
    const litCombos = lit && new Set(lit);
    const solved = solution && looksOf(solution, seat);
    return (cell: Cell) => {
      const plain =
        layers || random || wet.has(cell.name)
          ? stepLook(cell, { start, layers, known, wet: wet.get(cell.name) })
          : rangeLook(cell, painting.weights, known);
      if (solved) return solved(cell, plain);
      if (litCombos) return litLook(cell, plain, litCombos, known);
      if (gains) return gains(cell).dim || plain.fill === 0 ? faded(plain) : gains(cell);
      if (heat) return heatLook(cell, plain, heat);
      return frozen ? faded(plain) : plain;
    };
  }, [
    layers,
    wet,
    random,
    painting.weights,
    known.join(),
    lit,
    heat,
    priced,
    frozen,
    solution?.point,
  ]);

  const { group } = bench;
  const takes = (combo: string) => start(combo) > 0 && !isBlocked(combo, known);
  const groupCanvas: Canvas | undefined = group && {
    weightOf(combo) {
      const rules = [`@${combo}`, `@${cellWith(game, combo)?.name}`];
      // Paint settles it, unless a later class may have taken the hand away.
      const own = marks?.findLast((mark) => rules.includes(mark.rule) || !isPainted(mark));
      if (own && isPainted(own)) return own.group === group ? own.weight / 100 : 0;
      // Hands that go on for want of any mark are not painted yet.
      if (!marks?.some((mark) => mark.group === group)) return 0;
      const layer = layers?.find((one) => one.group === group);
      return (layer?.weights[combo] ?? 0) / (start(combo) || 1);
    },
    takes,
    paint(combos, weight, gesture) {
      // Whole cells are marked, so that the paint still holds when a card changes.
      const touched = combos.filter((combo) => cellWith(game, combo)?.combos.some(takes));
      const mark = { group, weight: Math.round(weight * 100) };
      study.mark(place, (marks) => painted(marks, game, touched, mark), gesture);
    },
  };
  const view = bench.narrow ? undefined : "equity";
  const onSelect = ({ name }: Cell) =>
    bench.set({
      seat,
      view,
      cell: name === bench.cell && bench.seat === seat ? undefined : name,
    });
  const choice = { selected: bench.seat === seat ? bench.cell : undefined, onSelect };
  if (!solution) return { look, canvas: frozen ? undefined : (groupCanvas ?? painting) };
  const action = seat === solution.seat && lockingAction({ ...props, solution });
  if (action) return { look, canvas: lockCanvas(study, solution, action) };
  return bench.tool?.does === PAINT && !frozen ? { look, canvas: painting } : { look, choice };
}

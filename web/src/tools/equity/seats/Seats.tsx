import { useRef, useState } from "preact/hooks";
import { withoutSeat as handWithoutSeat } from "../../../poker/hand/hand";
import { undoable } from "../../../state/undo";
import { withoutSeat } from "../line/steps";
import type { Parts } from "../parts";
import { Seat } from "./Seat";
import "./seats.css";

export function Seats(parts: Parts) {
  const { study, bench } = parts;
  const { question, answer, names } = study;
  const list = useRef<HTMLDivElement>(null);
  // Seats shift when one goes, and paint that is on its way must not pass to the next player.
  const [removals, setRemovals] = useState(0);
  const tableError = answer.error?.index === undefined && answer.errorFor("players");

  function remove(seat: number) {
    study.change({
      ...handWithoutSeat(question, seat),
      players: question.players.toSpliced(seat, 1),
      line: withoutSeat(question.line, seat),
      solve: { ...question.solve, locks: [] },
    });
    bench.set({ editing: [] });
    setRemovals(removals + 1);
    list.current?.focus({ preventScroll: true });
    undoable(`Removed ${names[seat]}.`);
  }

  return (
    <div
      class={`stack equity-seats${names.length > 2 ? " equity-many" : ""}`}
      style={{ "--others": names.length - 1 }}
      hidden={
        bench.open && bench.narrow && bench.view !== undefined && answer.error?.index === undefined
      }
      ref={list}
      tabIndex={-1}
    >
      {names.map((_, seat) => (
        <Seat key={`${removals} ${seat}`} {...parts} seat={seat} onRemove={() => remove(seat)} />
      ))}
      {tableError && !bench.open && <p class="field-error">{tableError}</p>}
    </div>
  );
}

import { rangeLook } from "../../../poker/range/Painter";
import { RangeGrid } from "../../../poker/range/RangeGrid";
import { AsFigure, Cards, GAMES, mode, seriesColor } from "../../../ui";
import type { Parts, SolvedParts } from "../parts";
import { RunButtons, SolveState } from "./Controls";
import { looksOf, SolvedCaption } from "./grid";
import { Summary } from "./Summary";
import { Values } from "./Values";
import { pointInWords } from "./words";

/** A solved point as a figure or a picture. */
export function SolvedFigure(parts: Parts) {
  const { study, solution } = parts;
  const { game, board, question } = study;
  const caption = (
    <>
      {GAMES[game].label} on <Cards cards={board} size="small" />{" "}
      {question.dead && `with ${question.dead} dead `}
      {solution && pointInWords(solution)}
    </>
  );
  return (
    <div class="workbench bench-figure">
      <AsFigure title="A solved poker spot" caption={caption}>
        <SolvedAnswer {...parts} hasGrids={mode.value.show !== "answer"} />
      </AsFigure>
    </div>
  );
}

/** The answer with no workbench around it. */
export function SolvedAnswer({ hasGrids, ...parts }: Parts & { hasGrids?: boolean }) {
  const { study, solution } = parts;
  if (!solution) {
    const fault = study.betting.error?.message ?? study.answer.error?.message ?? study.solveFault;
    return <p class="muted">{fault ? `Not solved. ${fault}` : "Solving…"}</p>;
  }
  const solved = { ...parts, solution };
  return (
    <>
      <Values {...solved} />
      <SolveState {...solved} />
      {solution.solver.state !== "solved" && (
        <div class="row solved-run">
          <RunButtons {...solved} />
        </div>
      )}
      {hasGrids && (
        <div class="columns bench-figure-seats">
          {solution.seats.toSorted().map((seat) => (
            <SeatFigure key={seat} {...solved} seat={seat} />
          ))}
        </div>
      )}
      {!hasGrids && solution.seat !== undefined && (
        <SolvedCaption {...solved} seat={solution.seat} />
      )}
      <Summary {...solved} />
    </>
  );
}

function SeatFigure(props: SolvedParts & { seat: number }) {
  const { study, solution, seat } = props;
  const look = looksOf(solution, seat);
  return (
    <div class="stack tighter" style={{ "--seat": seriesColor(seat) }}>
      <RangeGrid
        label={`Range of ${study.names[seat]}`}
        game={study.game}
        look={(cell) => look(cell, rangeLook(cell, {}, study.board))}
      />
      {solution.point && <SolvedCaption {...props} />}
    </div>
  );
}

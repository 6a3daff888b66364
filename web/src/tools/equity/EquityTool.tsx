import { Notes } from "../../poker/spot/Notes";
import { useQuestion } from "../../state/question";
import { GAMES, Inputs, mode, shortened } from "../../ui";
import { HandViews } from "./ahead/HandViews";
import { BrushBar } from "./bench/BrushBar";
import { RangeFigure } from "./bench/RangeFigure";
import { TopBar } from "./bench/TopBar";
import { useBench, useOpening } from "./bench/useBench";
import { Views, ViewTabs } from "./bench/Views";
import { HandsAnswer, HandsFigure } from "./HandsFigure";
import { BoardField } from "./inputs/BoardField";
import { CommonSpots, RangeStudy } from "./inputs/CommonSpots";
import { GameRow } from "./inputs/GameRow";
import { Options, SPOT_FIELDS } from "./inputs/Options";
import { Choices } from "./line/Choices";
import { LineOfPlay } from "./line/LineOfPlay";
import { lineInWords } from "./line/words";
import { useChips } from "./price/useChips";
import { QUESTION_CODEC } from "./question";
import { Sharing } from "./Sharing";
import { Seats } from "./seats/Seats";
import { SolvedAnswer, SolvedFigure } from "./solver/SolvedFigure";
import { useSolution } from "./solver/useSolution";
import { type Study, useStudy } from "./study";
import "./bench/bench.css";
import "./bench/widths.css";

const LONGEST_IN_CAPTION = 40;

/**
 * Hands get a question beside its answer, and ranges get the workbench. The seats keep their
 * place in both, so that a field keeps the focus when what is typed in it turns out to be a range.
 */
export function EquityTool() {
  const [question, setQuestion] = useQuestion(QUESTION_CODEC);
  const bench = useBench(question);
  const study = useStudy(question, setQuestion, bench);
  useOpening(bench, question, study.reading);
  const { answer, names } = study;
  const chips = useChips(study, !bench.open || bench.view === "price");
  const solution = useSolution(study, bench);
  const parts = { study, bench, chips, solution };
  const { open, narrow } = bench;
  if (mode.value.show && study.asksSolve) return <SolvedFigure {...parts} />;
  if (mode.value.show && bench.ranged) return <RangeFigure {...parts} />;
  if (mode.value.show) return <HandsFigure {...parts} />;
  return (
    <div class={open ? "workbench" : "stack"} data-caption={captionOf(study)}>
      <div class="tool-heading">
        <h1>Poker equity</h1>
        {!open && <p class="muted">Each player's share of the pot.</p>}
        {open && !narrow && <GameRow {...parts} />}
        {open && !narrow && (
          <Inputs>
            <CommonSpots {...parts} />
          </Inputs>
        )}
        {open && !narrow && <Sharing {...parts} />}
      </div>
      {open && <TopBar {...parts} />}
      {open && <LineOfPlay {...parts} />}
      {open && <Choices {...parts} />}
      {open && narrow && <ViewTabs {...parts} />}
      <div class={open ? "stack tight bench-columns" : "tool-columns"}>
        <section class={open ? "bench-question" : "panel"} aria-label="Question">
          <Inputs>
            {open ? !narrow && <BrushBar {...parts} /> : <GameRow {...parts} />}
            <Seats {...parts} />
            {!open && <BoardField study={study} />}
            {!open && (
              <div class="equity-more">
                <Options study={study} />
                <RangeStudy study={study} />
              </div>
            )}
          </Inputs>
        </section>
        {open ? (
          <Views {...parts} />
        ) : (
          <section class="panel stack tool-answer" aria-label="Answer" data-caption="">
            <h2 class="visually-hidden">Answer</h2>
            {study.asksSolve ? (
              <div class="workbench bench-figure">
                <div class="stack">
                  <SolvedAnswer {...parts} />
                </div>
              </div>
            ) : (
              <HandsAnswer {...parts} fields={SPOT_FIELDS} />
            )}
            <Sharing {...parts} />
          </section>
        )}
      </div>
      {open && (
        <div class="stack bench-foot">
          <Notes
            notes={[answer, study.line].flatMap(({ reply }) => reply?.notes ?? [])}
            names={names}
          />
          {narrow && <GameRow {...parts} />}
          <Inputs>
            <Options study={study} />
          </Inputs>
          {narrow && <Sharing {...parts} />}
        </div>
      )}
      {!open && !mode.value.compact && <HandViews {...parts} />}
    </div>
  );
}

/** What heads the picture of a grid, a table or a chart. */
function captionOf(study: Study): string {
  const { game, board, names, question } = study;
  const where = board.length ? `on ${board.join(" ")}` : "before the flop";
  const dead = question.dead && `, with ${question.dead} dead`;
  const seats = question.players.map(
    (text, seat) => `${names[seat]}: ${shortened(text || "any hand", LONGEST_IN_CAPTION)}`,
  );
  return `${[`${GAMES[game].label} ${where}${dead}`, ...seats, ...lineInWords(study)].join(". ")}.`;
}

import { BetFields, ChipsHeadline, useChips } from "../../poker/price";
import { EquityResult } from "../../poker/spot/EquityResult";
import { Notes } from "../../poker/spot/Notes";
import { useQuestion } from "../../state/question";
import { Inputs } from "../../ui";
import { mode } from "../../ui/mode";
import { HandViews } from "./ahead/HandViews";
import { BrushBar } from "./bench/BrushBar";
import { TopBar } from "./bench/TopBar";
import { useBench, useOpening } from "./bench/useBench";
import { Views, ViewTabs } from "./bench/Views";
import { BoardField } from "./inputs/BoardField";
import { GameRow } from "./inputs/GameRow";
import { Options, SPOT_FIELDS } from "./inputs/Options";
import { RangeStudy } from "./inputs/RangeStudy";
import { LineOfPlay } from "./line/LineOfPlay";
import { QUESTION_CODEC } from "./question";
import { Sharing } from "./Sharing";
import { Seats } from "./seats/Seats";
import { useStudy } from "./study";
import "./bench/bench.css";
import "./bench/widths.css";

/**
 * Hands get a question beside its answer, and ranges get the workbench. The seats keep their
 * place in both, so that a field keeps the focus when what is typed in it turns out to be a range.
 */
export function EquityTool() {
  const [question, setQuestion] = useQuestion(QUESTION_CODEC);
  const bench = useBench(question);
  const study = useStudy(question, setQuestion, bench);
  useOpening(bench, question, study.reading);
  const { change, request, answer, names } = study;
  const { street, dealt } = study;
  const chips = useChips({ money: question, onChange: change, street, dealt, request, answer });
  const parts = { study, bench, chips };
  const { open, narrow } = bench;
  return (
    <div class={open ? "workbench" : "stack"}>
      <div class="tool-heading">
        <h1>Poker equity</h1>
        {!open && <p class="muted">Each player's share of the pot.</p>}
        {open && !narrow && <GameRow {...parts} />}
        {open && !narrow && <Sharing {...parts} />}
      </div>
      {open && <TopBar {...parts} />}
      {open && <LineOfPlay {...parts} />}
      {open && !narrow && (
        <div class="panel bench-chips">
          <Inputs>
            <BetFields chips={chips} />
          </Inputs>
          <div class="bench-verdict">
            <ChipsHeadline chips={chips} />
          </div>
        </div>
      )}
      {open && narrow && (
        <div class="bench-verdict">
          <ChipsHeadline chips={chips} />
        </div>
      )}
      {open && narrow && <ViewTabs {...parts} />}
      <div class={open ? "bench-columns" : "tool-columns"}>
        <section class={open ? "bench-question" : "panel"} aria-label="Question">
          <Inputs>
            {open ? <BrushBar {...parts} /> : <GameRow {...parts} />}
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
          <section class="panel stack tool-answer" aria-label="Answer">
            <h2 class="visually-hidden">Answer</h2>
            <EquityResult {...{ answer, names }} fields={SPOT_FIELDS} />
            <ChipsHeadline chips={chips} />
            <Sharing {...parts} />
          </section>
        )}
      </div>
      {open && (
        <div class="stack bench-foot">
          <Notes notes={[answer, study.line].flatMap(({ reply }) => reply?.notes ?? [])} />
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

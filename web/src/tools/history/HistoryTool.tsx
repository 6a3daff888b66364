import { useMemo } from "preact/hooks";
import { useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { Result } from "../../state/Result";
import { count, Inputs, Notice, Section, Segmented, ToolLayout } from "../../ui";
import { CODEC_WITH_FILES, useWayBack } from "./back";
import { Holdings } from "./replay/Holdings";
import { Review } from "./replay/Review";
import { Betting, Stepper } from "./replay/Stepper";
import { type Hand, momentOf } from "./replay/steps";
import { Table } from "./replay/Table";
import { useAnswers } from "./replay/useAnswers";
import { captionOf, Verdict } from "./replay/Verdict";
import { Choices, unitsOf, useDetails } from "./report/Details";
import { usePlace } from "./report/place";
import { Remarks, Totals } from "./report/Summary";
import { SourceBar } from "./source/SourceBar";
import { UnreadHands } from "./source/UnreadHands";
import { useSource } from "./useSource";

export function HistoryTool() {
  const [question, onChange] = useQuestion(CODEC_WITH_FILES);
  const replay = useAsk(question.text.trim() ? { ask: "history", text: question.text } : null);
  const hand = replay.last?.reply.hands[0] as Hand | undefined;
  const source = useSource(question, onChange, hand?.id);
  const { report } = source;

  const units = useMemo(() => (report.reply ? unitsOf(report.reply) : []), [report.reply]);
  const [chosenUnit, setUnit] = usePlace("unit");
  const unit = units.includes(chosenUnit) ? chosenUnit : (units[0] ?? "");
  const details = useDetails(report.reply, unit, source.openRow);
  // Files are read for long enough to need a bar. Typed text is not, and its replay stays in view.
  const isReading = !source.text && Boolean(question.source) && !report.final;
  const showsReport = isReading || Boolean(details && question.showsReport);
  useWayBack(question, showsReport);

  const moment = !showsReport && hand ? momentOf(hand, question) : undefined;
  const answers = useAnswers(question, moment, replay);
  const reviews = (question.review && answers.now?.reviews) || [];
  const error = (question.source ? report : replay).error?.message;
  const mustBeOpen = source.isExample || Boolean(error) || !(hand || replay.busy || report.busy);

  const inputs = (
    <>
      <SourceBar
        {...{ ...source, error }}
        open={source.open || mustBeOpen}
        onToggle={mustBeOpen ? undefined : () => source.setOpen(!source.open)}
      />
      {/* What other files hold would push a replay's verdict off a phone's screen. */}
      {(showsReport || source.text || !details) && (
        <UnreadHands unread={report.reply?.unread ?? replay.reply?.unread ?? []} />
      )}
      {details && report.reply && (
        <Segmented
          label="View"
          hideLabel
          value={showsReport ? "report" : "replay"}
          options={{
            report: `All ${count(report.reply.hands.length)} hands`,
            replay: "Replay",
          }}
          onChange={source.show}
        />
      )}
      {showsReport && report.reply && (
        <>
          <Choices
            {...{ units, unit }}
            report={report.reply}
            hero={question.hero ?? ""}
            onHero={(hero) => onChange({ hero })}
            onUnit={setUnit}
          />
          <Remarks report={report.reply} />
        </>
      )}
      {hand && moment && (
        <>
          <Table {...{ hand, moment }} />
          <Stepper {...{ hand, moment, onChange }} />
          <Notes hand={hand} />
          <div class="stack history-wide">
            <Betting {...{ hand, moment, onChange }} />
          </div>
        </>
      )}
    </>
  );
  const result = showsReport ? (
    <Totals {...{ report, unit }} onOpen={source.openRow} />
  ) : reviews.length > 0 ? (
    <Review {...{ question, onChange }} streets={reviews} />
  ) : hand || replay.busy || replay.failure ? (
    <Result answer={replay}>
      {() => hand && moment && <Verdict {...{ hand, moment, question, answers, onChange }} />}
    </Result>
  ) : (
    <p class="result-empty">Paste a hand, or open or drop files of them.</p>
  );
  return (
    <ToolLayout
      title="Hand history"
      intro="Replay a hand, or see how much of a session was luck."
      caption={reviews.length > 0 ? undefined : hand && moment && captionOf(hand, moment)}
      {...{ inputs, result }}
    >
      {hand && moment && (
        <>
          {answers.now && answers.now.about !== "nothing" && reviews.length === 0 && (
            <Section title="Hands and ranges" hint="Put an unknown hand on a range" open>
              <Holdings {...{ question, onChange }} now={answers.now} answer={answers.answer} />
            </Section>
          )}
          <div class="history-narrow">
            <Section title="The betting" open>
              <Inputs>
                <Betting {...{ hand, moment, onChange }} />
              </Inputs>
            </Section>
          </div>
        </>
      )}
      {/* Hidden and not removed, since sorting 100,000 hands again would stall the way back. */}
      <div class="stack history-report" hidden={!showsReport || !details}>
        {details}
      </div>
    </ToolLayout>
  );
}

function Notes({ hand: { notes, agrees } }: { hand: Hand }) {
  if (notes.length === 0) return null;
  return (
    <Notice kind={agrees ? "info" : "warning"}>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </Notice>
  );
}

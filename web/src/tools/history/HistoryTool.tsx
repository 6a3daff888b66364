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
  const asking = { question, onChange };
  const read = useAsk(question.text.trim() ? { ask: "history", text: question.text } : null);
  const hand = read.last?.reply.hands[0] as Hand | undefined;
  const source = useSource(asking, hand?.id);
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
  const answers = useAnswers(question, moment, read);
  const replay = hand && moment && { ...asking, hand, moment, answers };
  const reviews = (question.review && answers.now?.reviews) || [];
  const error = (question.source ? report : read).error?.message;
  const mustBeOpen = source.isExample || Boolean(error) || !(hand || read.busy || report.busy);

  const inputs = (
    <>
      <SourceBar {...source} {...{ error, mustBeOpen }} />
      {/* What other files hold would push a replay's verdict off a phone's screen. */}
      {(showsReport || source.text || !details) && (
        <UnreadHands unread={report.reply?.unread ?? read.reply?.unread ?? []} />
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
          <Choices {...asking} {...{ units, unit }} report={report.reply} onUnit={setUnit} />
          <Remarks report={report.reply} />
        </>
      )}
      {replay && (
        <>
          <Table {...replay} />
          <Stepper {...replay} />
          <Notes {...replay} />
          <div class="stack history-wide">
            <Betting {...replay} />
          </div>
        </>
      )}
    </>
  );
  const result = showsReport ? (
    <Totals {...{ report, unit }} onOpen={source.openRow} />
  ) : reviews.length > 0 ? (
    <Review {...asking} streets={reviews} />
  ) : hand || read.busy || read.failure ? (
    <Result answer={read}>{() => replay && <Verdict {...replay} />}</Result>
  ) : (
    <p class="result-empty">Paste a hand, or open or drop files of them.</p>
  );
  return (
    <ToolLayout
      title="Hand history"
      intro="Replay a hand, or see how much of a session was luck."
      caption={reviews.length > 0 ? undefined : replay && captionOf(replay)}
      {...{ inputs, result }}
    >
      {replay && (
        <>
          {answers.now && answers.now.about !== "nothing" && reviews.length === 0 && (
            <Section title="Hands and ranges" hint="Put an unknown hand on a range" open>
              <Holdings {...replay} now={answers.now} />
            </Section>
          )}
          <div class="history-narrow">
            <Section title="The betting" open>
              <Inputs>
                <Betting {...replay} />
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

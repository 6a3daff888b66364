import type { ComponentChildren } from "preact";
import { type Answer, useAsk } from "../../../state/ask";
import { undoable } from "../../../state/undo";
import { Button, Notice } from "../../../ui";
import type { AnswerProps } from "../answers";
import { castRequest } from "../casting/request";
import { Gain } from "../pieces";
import type { Goal, Lab } from "../question/lab";
import { compareRequest, reportRequest } from "../question/request";
import { gained, isEdited, pinned, pinnedVersion, signed, unpinned } from "../question/versions";
import { goalInWords, goalName } from "../question/words";
import { reportFigures } from "../report/figures";
import { points, withMargin } from "../values";
import "./tuning.css";

/** The deck against its pinned version. */
export function Pinned(props: AnswerProps) {
  const { lab, change } = props;
  const act = (label: string, next: (lab: Lab) => Lab, message: string) => (
    <Button
      class="small"
      onClick={() => {
        change(next(lab));
        undoable(message);
      }}
    >
      {label}
    </Button>
  );
  if (!lab.pinned) {
    return (
      <div class="row unless-locked">
        <Button icon="pin" onClick={() => change(pinned(lab))}>
          Pin this version
        </Button>
        <p class="muted small">Then edit the cards, and see what each edit changes.</p>
      </div>
    );
  }
  const edited = isEdited(lab);
  return (
    <section class="stack" aria-label="Against the pinned version">
      {edited ? (
        <Comparison {...props} />
      ) : (
        <Notice>
          This version is pinned. Change or swap cards, or import a new list, to compare.
        </Notice>
      )}
      <div class="row unless-locked">
        {edited && act("Pin this one instead", pinned, "Pinned this version.")}
        {edited && act("Go back to the pinned", (lab) => pinned(pinnedVersion(lab)), "Went back.")}
        {act("Unpin", unpinned, "Forgot the pinned version.")}
      </div>
    </section>
  );
}

function Comparison(props: AnswerProps) {
  const { lab, answers } = props;
  const edits = lab.cards.filter((card) => gained(lab, card));
  return (
    <>
      <ul class="deck-edits" aria-label="Edits">
        {edits
          .sort((a, b) => gained(lab, b) - gained(lab, a))
          .map((card, index) => (
            <li key={index}>
              <Gain of={gained(lab, card)}>{signed(gained(lab, card))}</Gain> {card.name}
            </li>
          ))}
        {lab.deck !== lab.pinned && <li>{`Deck size ${lab.pinned} → ${lab.deck}`}</li>}
      </ul>
      <div class="table">
        <table>
          <caption class="visually-hidden">The pinned version and this one</caption>
          <thead class="deck-aside">
            <tr>
              <th scope="col">Chance of</th>
              {["Pinned", "Now"].map((title) => (
                <th key={title} scope="col" class="numeric">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lab.goals.map((goal, index) => (
              <GoalRow key={index} {...{ lab, goal, index }} after={answers.goals[index]} />
            ))}
            {lab.listed && <ReportRows {...props} />}
            {answers.casting.last?.reply.stand_ins === false && <CastingRow {...props} />}
          </tbody>
        </table>
      </div>
    </>
  );
}

interface RowProps {
  label: string;
  note: string;
  before: string | undefined;
  now: ComponentChildren;
  /** The answers that the figures come from. */
  from: readonly Answer<unknown>[];
}

function Row({ label, note, before, now, from }: RowProps) {
  const trouble = from.map((answer) => answer.error?.message ?? answer.failure).find(Boolean);
  const figure = from.some((answer) => !answer.reply) ? "numeric stale" : "numeric";
  return (
    <tr aria-busy={from.some((answer) => answer.busy)}>
      <th scope="row">
        {label} <p class="deck-aside">{trouble ?? note}</p>
      </th>
      <td class={figure}>{before ?? "–"}</td>
      <td class={figure}>{now ?? "–"}</td>
    </tr>
  );
}

function GoalRow(props: {
  lab: Lab;
  goal: Goal;
  index: number;
  after: Answer<unknown> | undefined;
}) {
  const { lab, goal, index, after } = props;
  const answer = useAsk(compareRequest(lab, goal), { after });
  const reply = answer.last?.reply;
  const now = reply && (
    <>
      {withMargin(reply.after)} <br />
      <Gain of={reply.gain.float}>{points(reply.gain)}</Gain>
    </>
  );
  return (
    <Row
      label={goalName(goal, index)}
      note={goalInWords(goal)}
      before={reply && withMargin(reply.before)}
      now={now}
      from={[answer]}
    />
  );
}

function ReportRows({ lab, answers: { report } }: AnswerProps) {
  const old = useAsk(reportRequest(pinnedVersion(lab)), { after: report });
  const [before, now] = [old, report].map(({ last }) =>
    last ? reportFigures(lab, last.reply) : [],
  );
  return (
    <>
      {now?.map(({ label, note, value }) => (
        <Row
          key={label}
          {...{ label, note }}
          before={before?.find((figure) => figure.label === label)?.value}
          now={value}
          from={[old, report]}
        />
      ))}
    </>
  );
}

function CastingRow({ lab, answers: { casting: now } }: AnswerProps) {
  const old = useAsk(castRequest(pinnedVersion(lab)));
  const [before, after] = [old, now].map(({ last }) => last && withMargin(last.reply.average));
  return (
    <Row
      label="Casting on curve"
      note="the average spell"
      before={before}
      now={after}
      from={[old, now]}
    />
  );
}

import type { ReportReply, Value } from "../../../runtime/core";
import { type Answer, useAsk } from "../../../state/ask";
import { undoable } from "../../../state/undo";
import { Button, Notice, type ShownColumn, Table } from "../../../ui";
import type { Answers } from "../answers";
import { castRequest } from "../casting/request";
import { useLab } from "../context";
import { UnknownCards, WhichCount } from "../packs/UnknownCards";
import { Gain } from "../pieces";
import type { Lab } from "../question/lab";
import { reportRequest } from "../question/request";
import { unsureTag } from "../question/unsettled";
import { gained, isEdited, pinned, pinnedVersion, signed, unpinned } from "../question/versions";
import { goalInWords, goalName } from "../question/words";
import { reportFigures } from "../report/figures";
import { points, withMargin } from "../values";
import "./tuning.css";

/** The deck against its pinned version. */
export function Pinned() {
  const { lab, change } = useLab();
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
        <Comparison />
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

function Comparison() {
  const { lab, answers } = useLab();
  const check = answers.pinnedCheck;
  const { unsettled, lacks_mana: lacksMana } = check ?? {};
  const waits = !unsettled && lab.goals.map((goal) => unsureTag(lab, goal, check)).find(Boolean);
  const rows = useRows(lab, answers);
  const edits = lab.cards.filter((card) => gained(lab, card));
  return (
    <>
      <ul class="row small deck-edits" aria-label="Edits">
        {edits
          .sort((a, b) => gained(lab, b) - gained(lab, a))
          .map((card, index) => (
            <li key={index}>
              <Gain of={gained(lab, card)}>{signed(gained(lab, card))}</Gain> {card.name}
            </li>
          ))}
        {lab.deck !== lab.pinned && <li>{`Deck size ${lab.pinned} → ${lab.deck}`}</li>}
      </ul>
      {lab.listed && (unsettled || lacksMana) && <UnknownCards />}
      {waits && <WhichCount tag={waits} check={check} />}
      <Table caption="The pinned version and this one" hideCaption columns={COLUMNS} rows={rows} />
    </>
  );
}

interface Row {
  label: string;
  note: string;
  before: string | undefined;
  now: string | undefined;
  gain?: Value | undefined;
  /** The answers that the figures come from. */
  from: readonly Answer<unknown>[];
}

const COLUMNS: ShownColumn<Row>[] = [
  {
    title: "Chance of",
    show({ label, note, from }) {
      const trouble = from.map(({ error, failure }) => error?.message ?? failure).find(Boolean);
      return (
        <>
          {label} <p class="deck-aside">{trouble ?? note}</p>
        </>
      );
    },
  },
  { title: "Pinned", show: ({ from, before }) => figure(from, before), numeric: true },
  { title: "Now", show: ({ from, now, gain }) => figure(from, now, gain), numeric: true },
];

function figure(from: Row["from"], text = "–", gain?: Value) {
  const stale = from.some(({ reply, busy }) => busy && !reply);
  return (
    <div class={stale ? "stale" : undefined} aria-busy={from.some(({ busy }) => busy)}>
      {text}
      {gain && (
        <p>
          {" "}
          <Gain of={gain.float}>{points(gain)}</Gain>
        </p>
      )}
    </div>
  );
}

/** The goals, the report's figures and the average spell, in both versions. */
function useRows(lab: Lab, { compared, report, casting, pinnedCheck }: Answers): Row[] {
  const old = pinnedVersion(lab);
  const casts = casting.last?.reply.stand_ins === false;
  const settled = lab.listed && pinnedCheck && !pinnedCheck.unsettled;
  const oldReport = useAsk(settled ? reportRequest(old) : null, { after: report });
  const oldCasting = useAsk(casts && settled && !pinnedCheck.lacks_mana ? castRequest(old) : null);
  const goals = lab.goals.map((goal, index) => {
    const reply = compared[index]?.last?.reply;
    const [before, now] = reply ? [reply.before, reply.after].map((it) => withMargin(it)) : [];
    const [label, note] = [goalName(goal, index), goalInWords(goal)];
    return { label, note, before, now, gain: reply?.gain, from: compared.slice(index, index + 1) };
  });
  const figuresOf = ({ last }: Answer<ReportReply>) => (last ? reportFigures(lab, last.reply) : []);
  const figures = figuresOf(report).map(({ label, note, value }) => {
    const before = figuresOf(oldReport).find((figure) => figure.label === label)?.value;
    return { label, note, before, now: value, from: [oldReport, report] };
  });
  const from = [oldCasting, casting];
  const [before, now] = from.map(({ last }) => last && withMargin(last.reply.average));
  const spells = { label: "Casting on curve", note: "the average spell", before, now, from };
  return [...goals, ...figures, ...(casts ? [spells] : [])];
}

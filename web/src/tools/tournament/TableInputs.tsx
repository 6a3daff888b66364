import { padded, trimmed } from "../../poker/hand/link";
import { PrizeFields } from "../../poker/price/PrizeFields";
import { SeatList, type Seats } from "../../poker/price/SeatList";
import { undoable } from "../../state/undo";
import { Button, Fold, NumberField, plural, Segmented, Select, TextField } from "../../ui";
import {
  ANTES,
  type Asking,
  hasBounties,
  hasOthers,
  NO_SPOT,
  type Question,
  type Text,
} from "./question";
import { POSITIONS, seatTitle } from "./words";

const EXTRAS = ["bounties", "paid_now", "others", "big_blind"];
export const FIELDS = ["stacks", "prizes", "blinds", "ante", "big_blind_ante", "rake", ...EXTRAS];

type Remarks = Partial<Record<"error" | "hint" | "placeholder", string | undefined>>;

/** Makes the box for any one amount of the question. */
export function fieldsOf({ question, onChange }: Asking) {
  return (key: Text | "small" | "big", label: string, remarks?: Remarks) => (
    <NumberField
      {...{ label, ...remarks }}
      value={question[key]}
      onChange={(text) => onChange({ [key]: text })}
    />
  );
}

function listOf({ question, onChange, answer }: Asking) {
  const title = (seat: number) => seatTitle(question, seat);
  const { length } = question.stacks;
  return { seats: question, length, title, onChange, errorAt: answer.errorFor };
}

export function TableInputs(props: Asking) {
  const { question, onChange, answer } = props;
  const { view, prizes } = question;
  if (view === "chart") {
    return (
      <>
        <Blinds {...props} />
        <Rake {...props} />
      </>
    );
  }
  // A tournament's pots pay no rake.
  const isRaked = view === "pushfold" && (question.rake !== "" || trimmed(prizes).length === 0);
  return (
    <>
      {view === "pushfold" && <Seating {...props} />}
      <Stacks {...props} />
      {view === "pushfold" && <Blinds {...props} />}
      <PrizeFields
        prizes={prizes}
        onChange={(prizes) => onChange({ prizes })}
        errorAt={(index) => answer.errorFor("prizes", index)}
      />
      {isRaked && <Rake {...props} />}
      <Fold
        title="Bounties, other tables and names"
        forced={
          hasBounties(question) ||
          hasOthers(question) ||
          EXTRAS.some((field) => answer.errorFor(field))
        }
      >
        <Bounties {...props} />
        <OtherTables {...props} />
        <SeatList of="names" label="Names" {...listOf(props)} />
      </Fold>
    </>
  );
}

/** A change to who sits where, which the spot and its locks cannot outlast. */
function reseat({ question, onChange }: Asking, change: Partial<Question>): void {
  onChange({ ...NO_SPOT, ...change });
  if (question.locks.length > 0 || question.open)
    undoable("The locked ranges went with the seats.");
}

function Seating(props: Asking) {
  const { stacks, names, bounties } = props.question;
  const seats = stacks.length;
  const counts = new Set([...POSITIONS.slice(1).map((_, more) => more + 2), seats]);
  const rearrange = (move: (texts: string[], fill: string) => string[]) =>
    reseat(props, {
      stacks: move(stacks, stacks[0] ?? ""),
      names: move(padded(names, seats), ""),
      bounties: move(padded(bounties, seats), bounties[0] ?? ""),
    });

  /** Seats come and go at the front, so that the blinds stay who they are. */
  function resize(size: number) {
    const more = Math.max(0, size - seats);
    rearrange((texts, fill) => [...Array(more).fill(fill), ...texts].slice(-size));
    if (size < seats) undoable(`Removed ${plural(seats - size, "player")}.`);
  }

  return (
    <div class="tournament-players">
      <Select
        label="Players"
        value={`${seats}`}
        options={[...counts].map(String)}
        onChange={(size) => resize(Number(size))}
      />
      <Button onClick={() => rearrange((texts) => [...texts.slice(1), ...texts.slice(0, 1)])}>
        Move the button
      </Button>
    </div>
  );
}

function Stacks(props: Asking) {
  const { question, onChange } = props;
  const acting = question.view === "pushfold";

  function change({ stacks: typed = [], ...next }: Partial<Seats>) {
    const kept = acting ? typed : trimmed(typed);
    const stacks = padded(kept, Math.max(2, kept.length));
    if (stacks.length === question.stacks.length) onChange({ ...next, stacks });
    else reseat(props, { ...next, stacks });
  }

  return (
    <SeatList
      {...listOf(props)}
      of="stacks"
      label={
        acting ? "Stacks before posting, in order of acting" : "Stacks: type them, or paste a list"
      }
      length={question.stacks.length + (acting ? 0 : 1)}
      onChange={change}
    />
  );
}

function Bounties(props: Asking) {
  const { question, answer } = props;
  const field = fieldsOf(props);
  return (
    <>
      <SeatList
        of="bounties"
        label="Bounties, in the same money as the prizes"
        {...listOf(props)}
      />
      {hasBounties(question) && (
        <div class="tournament-fields">
          {field("paidNow", "Paid at once, %", {
            placeholder: "50",
            hint: "100 for a plain knockout",
            error: answer.errorFor("paid_now"),
          })}
          {question.view === "icm" &&
            field("big", "Big blind", { error: answer.errorFor("big_blind") })}
        </div>
      )}
    </>
  );
}

function OtherTables(props: Asking) {
  const { question, onChange, answer } = props;
  const field = fieldsOf(props);
  const [listed, error] = [question.otherStacks.trim() !== "", answer.errorFor("others")];
  const counted = !listed && hasOthers(question);
  return (
    <>
      {!listed && (
        <div class="tournament-fields">
          {field("otherPlayers", "Players at other tables", { error })}
          {field("otherAverage", "Their average stack")}
        </div>
      )}
      {!counted && (
        <TextField
          label={listed ? "Stacks at other tables" : "Or paste their stacks"}
          multiline
          rows={listed ? 5 : 1}
          value={question.otherStacks}
          error={listed ? error : undefined}
          onChange={(otherStacks) => onChange({ otherStacks })}
        />
      )}
      {hasOthers(question) &&
        hasBounties(question) &&
        field("otherBounty", "Their average bounty", { placeholder: "As at this table" })}
    </>
  );
}

function Rake(props: Asking) {
  const { question, answer } = props;
  const field = fieldsOf(props);
  return (
    <div class="terms">
      {field("rake", "Rake, %", { error: answer.errorFor("rake", 0) })}
      {question.rake &&
        field("cap", "Rake cap", { placeholder: "None", error: answer.errorFor("rake", 1) })}
    </div>
  );
}

function Blinds(props: Asking) {
  const { question, onChange, answer } = props;
  const field = fieldsOf(props);
  return (
    <>
      <div class="tournament-fields">
        {field("small", "Small blind", { error: answer.errorFor("blinds", 0) })}
        {field("big", "Big blind", { error: answer.errorFor("blinds", 1) })}
        {field("ante", "Ante", {
          error: answer.errorFor("ante") ?? answer.errorFor("big_blind_ante"),
        })}
      </div>
      {question.ante.trim() && (
        <Segmented
          label="Who posts the ante"
          hideLabel
          value={question.posts}
          options={ANTES}
          onChange={(posts) => onChange({ posts })}
        />
      )}
    </>
  );
}

import { trimmed } from "../../poker/hand/link";
import { AmountList } from "../../poker/price/AmountList";
import { padded } from "../../poker/price/money";
import { PrizeFields } from "../../poker/price/PrizeFields";
import { type Pasted, withPasted } from "../../poker/price/pasted";
import type { Answer } from "../../state/ask";
import { undoable } from "../../state/undo";
import { Button, Fold, NumberField, plural, Segmented, Select, TextField } from "../../ui";
import { type Change, hasBounties, hasOthers, NO_SPOT, type Question } from "./question";
import { POSITIONS, seatName, seatTitle } from "./words";

const EXTRAS = ["bounties", "paid_now", "others", "big_blind"];
export const FIELDS = ["stacks", "prizes", "blinds", "ante", "big_blind_ante", ...EXTRAS];

interface Props {
  question: Question;
  onChange: Change;
  answer: Answer<unknown>;
}

export function TableInputs(props: Props) {
  const { question, onChange, answer } = props;
  const { view, prizes } = question;
  if (view === "chart") return <Blinds {...props} />;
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
        <AmountList
          label="Names"
          kind="names"
          name={(seat) => seatTitle(question, seat)}
          suffix="'s name"
          values={question.names}
          length={question.stacks.length}
          onChange={(names) => onChange({ names })}
          errorAt={() => undefined}
        />
      </Fold>
    </>
  );
}

/** A change to who sits where, which the spot and its locks cannot outlast. */
function reseat({ question, onChange }: Props, change: Partial<Question>): void {
  onChange({ ...NO_SPOT, ...change });
  if (question.locks.length > 0 || question.open)
    undoable("The locked ranges went with the seats.");
}

function Seating(props: Props) {
  const { stacks, names, bounties } = props.question;
  const seats = stacks.length;
  const counts = new Set([...POSITIONS.slice(1).map((_, more) => more + 2), seats]);
  const moved = (move: (texts: string[], fill: string) => string[]) => ({
    stacks: move(stacks, stacks[0] ?? ""),
    names: move(padded(names, seats), ""),
    bounties: move(padded(bounties, seats), bounties[0] ?? ""),
  });

  /** Seats come and go at the front, so that the blinds stay who they are. */
  function resize(size: number) {
    const more = Math.max(0, size - seats);
    reseat(
      props,
      moved((texts, fill) => [...Array(more).fill(fill), ...texts].slice(-size)),
    );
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
      <Button
        onClick={() =>
          reseat(
            props,
            moved((texts) => [...texts.slice(1), ...texts.slice(0, 1)]),
          )
        }
      >
        Move the button
      </Button>
    </div>
  );
}

function Stacks(props: Props) {
  const { question, onChange, answer } = props;
  const acting = question.view === "pushfold";

  function change(next: Partial<Question> & { stacks: string[] }) {
    const kept = acting ? next.stacks : trimmed(next.stacks);
    const stacks = padded(kept, Math.max(2, kept.length));
    if (stacks.length === question.stacks.length) onChange({ ...next, stacks });
    else reseat(props, { ...next, stacks });
  }

  function onPasted({ start, amounts, names, bounties }: Pasted) {
    const over = (old: string[], pasted: string[]) =>
      pasted.some(Boolean) ? withPasted(old, start, pasted) : old;
    change({
      stacks: withPasted(question.stacks, start, amounts),
      names: over(question.names, names),
      bounties: over(question.bounties, bounties),
    });
  }

  return (
    <AmountList
      label={
        acting ? "Stacks before posting, in order of acting" : "Stacks: type them, or paste a list"
      }
      name={(seat) => seatName(question, seat)}
      suffix="'s stack"
      values={question.stacks}
      length={question.stacks.length + (acting ? 0 : 1)}
      onChange={(stacks) => change({ stacks })}
      onPasted={onPasted}
      errorAt={(seat) => answer.errorFor("stacks", seat)}
    />
  );
}

function Bounties({ question, onChange, answer }: Props) {
  return (
    <>
      <AmountList
        label="Bounties, in the same money as the prizes"
        name={(seat) => seatName(question, seat)}
        suffix="'s bounty"
        values={question.bounties}
        length={question.stacks.length}
        onChange={(bounties) => onChange({ bounties })}
        errorAt={(seat) => answer.errorFor("bounties", seat)}
      />
      {hasBounties(question) && (
        <div class="tournament-fields">
          <NumberField
            label="Paid at once, %"
            placeholder="50"
            hint="100 for a plain knockout"
            value={question.paidNow}
            error={answer.errorFor("paid_now")}
            onChange={(paidNow) => onChange({ paidNow })}
          />
          {question.view === "icm" && (
            <NumberField
              label="Big blind"
              value={question.big}
              error={answer.errorFor("big_blind")}
              onChange={(big) => onChange({ big })}
            />
          )}
        </div>
      )}
    </>
  );
}

function OtherTables({ question, onChange, answer }: Props) {
  const { otherPlayers, otherAverage, otherStacks, otherBounty } = question;
  const [listed, error] = [otherStacks.trim() !== "", answer.errorFor("others")];
  const counted = !listed && hasOthers(question);
  return (
    <>
      {!listed && (
        <div class="tournament-fields">
          <NumberField
            label="Players at other tables"
            value={otherPlayers}
            error={error}
            onChange={(otherPlayers) => onChange({ otherPlayers })}
          />
          <NumberField
            label="Their average stack"
            value={otherAverage}
            onChange={(otherAverage) => onChange({ otherAverage })}
          />
        </div>
      )}
      {!counted && (
        <TextField
          label={listed ? "Stacks at other tables" : "Or paste their stacks"}
          multiline
          rows={listed ? 5 : 1}
          value={otherStacks}
          error={listed ? error : undefined}
          onChange={(otherStacks) => onChange({ otherStacks })}
        />
      )}
      {hasOthers(question) && hasBounties(question) && (
        <NumberField
          label="Their average bounty"
          placeholder="As at this table"
          value={otherBounty}
          onChange={(otherBounty) => onChange({ otherBounty })}
        />
      )}
    </>
  );
}

function Blinds({ question, onChange, answer }: Props) {
  const anteError = answer.errorFor("ante") ?? answer.errorFor("big_blind_ante");
  return (
    <>
      <div class="tournament-fields">
        <NumberField
          label="Small blind"
          value={question.small}
          error={answer.errorFor("blinds", 0)}
          onChange={(small) => onChange({ small })}
        />
        <NumberField
          label="Big blind"
          value={question.big}
          error={answer.errorFor("blinds", 1)}
          onChange={(big) => onChange({ big })}
        />
        <NumberField
          label="Ante"
          value={question.ante}
          error={anteError}
          onChange={(ante) => onChange({ ante })}
        />
      </div>
      {question.ante.trim() && (
        <Segmented
          label="Who posts the ante"
          hideLabel
          value={question.posts}
          options={{ each: "Each player", bb: "The big blind, for all" }}
          onChange={(posts) => onChange({ posts })}
        />
      )}
    </>
  );
}

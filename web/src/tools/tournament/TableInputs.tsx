import { MOST_AMOUNTS, padded } from "../../poker/price/money";
import { PrizeFields } from "../../poker/price/PrizeFields";
import { SeatFields } from "../../poker/price/SeatFields";
import type { Answer } from "../../state/ask";
import { undoable } from "../../state/undo";
import { NumberField, plural, Segmented, Select } from "../../ui";
import type { Change, Question } from "./question";

export const FIELDS = ["stacks", "prizes", "blinds", "ante", "big_blind_ante"];
const POSITIONS = ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"];
const LATE_POSITIONS = 6;

interface Props {
  question: Question;
  onChange: Change;
  answer: Answer<unknown>;
}

/** What each seat is called until it is named. In push/fold that is its position. */
function seatTitles({ view, stacks }: Question): string[] {
  const seats = stacks.length;
  if (view !== "pushfold" || seats > POSITIONS.length)
    return stacks.map((_, i) => `Player ${i + 1}`);
  const early = Math.max(0, seats - LATE_POSITIONS);
  return [...POSITIONS.slice(0, early), ...POSITIONS.slice(early - seats)];
}

export function seatNames(question: Question): string[] {
  return seatTitles(question).map((title, seat) => question.names[seat]?.trim() || title);
}

export function TableInputs(props: Props) {
  const { question, onChange, answer } = props;
  const { view, prizes } = question;
  return (
    <>
      {view !== "chart" && <Players {...props} />}
      {view !== "icm" && <Blinds {...props} />}
      {view !== "chart" && (
        <PrizeFields
          prizes={prizes}
          onChange={(prizes) => onChange({ prizes })}
          errorAt={(index) => answer.errorFor("prizes", index)}
        />
      )}
    </>
  );
}

function Players({ question, onChange, answer }: Props) {
  const { view, stacks } = question;
  const [seats, acting] = [stacks.length, view === "pushfold"];
  const names = padded(question.names, seats);
  const most = Math.max(seats, acting ? POSITIONS.length : MOST_AMOUNTS);
  const counts = Array.from({ length: most - 1 }, (_, more) => more + 2);

  /** In push/fold, seats come and go at the front, so that the blinds stay who they are. */
  function resize(size: number) {
    const fit = (texts: string[], fill: string) => {
      const more = Array<string>(Math.max(0, size - seats)).fill(fill);
      return acting ? [...more, ...texts].slice(-size) : [...texts, ...more].slice(0, size);
    };
    onChange({ stacks: fit(stacks, stacks.at(acting ? 0 : -1) ?? ""), names: fit(names, "") });
    if (size < seats) undoable(`Removed ${plural(seats - size, "player")}.`);
  }

  const turned = (texts: string[]) => [...texts.slice(1), ...texts.slice(0, 1)];
  return (
    <>
      <div class="tournament-players">
        <Select
          label="Players"
          value={`${seats}`}
          options={counts.map((size) => ({ value: `${size}`, label: `${size}` }))}
          onChange={(size) => resize(Number(size))}
        />
        {acting && (
          <button
            type="button"
            class="button"
            onClick={() => onChange({ stacks: turned(stacks), names: turned(names) })}
          >
            Move the button
          </button>
        )}
      </div>
      <SeatFields
        label={acting ? "Stacks before posting, in order of acting" : "Names and stacks"}
        titles={seatTitles(question)}
        seats={question}
        onChange={onChange}
        errorAt={(seat) => answer.errorFor("stacks", seat)}
        grows
      />
    </>
  );
}

function Blinds({ question, onChange, answer }: Props) {
  const anteError = answer.errorFor("ante") ?? answer.errorFor("big_blind_ante");
  return (
    <>
      <div class="tournament-blinds">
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
          options={[
            { value: "each", label: "Each player" },
            { value: "bb", label: "The big blind, for all" },
          ]}
          onChange={(posts) => onChange({ posts })}
        />
      )}
    </>
  );
}

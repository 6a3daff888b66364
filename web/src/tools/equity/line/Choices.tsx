import { money } from "../../../poker/price/amounts";
import type { Choice } from "../../../runtime/core";
import { undoable } from "../../../state/undo";
import { Button, capitalised, IconButton, Inputs, seriesColor } from "../../../ui";
import { CommonSpots } from "../inputs/CommonSpots";
import type { Parts } from "../parts";
import { RunButtons, SolveButton, SolvedButtons, SolveState } from "../solver/Controls";
import type { Study } from "../study";
import { isBet, withChoice } from "./steps";
import { shortName } from "./words";

/** Where the line ends: the pot that it starts from, and the buttons of the player to act. */
export function Choices(parts: Parts) {
  const { study, bench, solution } = parts;
  const { question, cursor, street, betting } = study;
  const { to_act: seat = null } = betting.last?.reply ?? {};
  const taken = question.actions[cursor.at ?? -1];
  const unplayed = question.actions.length === 0;
  const offersSpots =
    bench.narrow && !taken && (street === "preflop" || (unplayed && !question.pot));
  return (
    <section class="panel line-choices" aria-label="Betting">
      <Inputs>
        <div class="row line-row">
          {unplayed && <Stakes study={study} />}
          {offersSpots && <CommonSpots {...parts} />}
          {taken && isBet(taken) && <Size study={study} />}
        </div>
        {!solution && (
          <div class="row line-row unless-locked">
            {seat !== null && <ChoiceButtons {...{ study, seat }} />}
            {seat === null && !bench.narrow && !cursor.start && <Idle study={study} />}
            {taken && (
              <IconButton icon="trash" label="Take back" small onClick={() => takeBack(study)} />
            )}
            {!(taken && bench.narrow && !study.solveFault) && <SolveButton {...parts} />}
          </div>
        )}
      </Inputs>
      {solution && (
        <div class="row line-row">
          <SolvedButtons {...parts} solution={solution} />
          <RunButtons {...parts} solution={solution} />
        </div>
      )}
      {cursor.start && !solution && (
        <p class="row line-row">
          <span class="muted">Before the {street}'s actions.</span>
          <Button class="small" onClick={() => study.goTo({ street })}>
            Apply them
          </Button>
        </p>
      )}
      <SolveState {...parts} />
      <BettingFault {...parts} />
    </section>
  );
}

function ChoiceButtons({ study, seat }: { study: Study; seat: number }) {
  const { question, cursor, betting } = study;
  const played = cursor.at === undefined ? undefined : betting.last?.reply.actions[cursor.at];
  const isTaken = ({ move, amount }: Choice) =>
    move === played?.move && Math.abs(amount - played.amount) < 1e-6;
  return (
    <fieldset
      class="line-buttons"
      aria-label={`${study.names[seat] ?? shortName(study, seat)} to act`}
    >
      <span class="equity-name" style={{ "--seat": seriesColor(seat) }} aria-hidden="true">
        {shortName(study, seat)}
      </span>
      {betting.last?.reply.choices.map((choice, at) => (
        <Button
          class="small"
          key={at}
          aria-pressed={played && isTaken(choice)}
          aria-disabled={!betting.reply}
          onClick={() => betting.reply && act(study, seat, choice, isTaken(choice))}
        >
          {choice.size === "all in" ? "All in" : capitalised(choice.move)}
          {choice.amount > 0 &&
            choice.size !== "all in" &&
            ` ${money(choice.amount, question.currency)}`}
        </Button>
      ))}
    </fieldset>
  );
}

/** The action that the line already has walks on. Any other takes its place. */
function act(study: Study, seat: number, choice: Choice, isTaken: boolean): void {
  const { question, cursor, street, dealt, steps } = study;
  const { at } = cursor;
  if (at !== undefined && isTaken) {
    const next = steps[at + 1];
    study.goTo({ street, at: next?.street === street ? next.action : undefined });
    return;
  }
  const place = { seat, street, ...(at !== undefined && { action: at }) };
  const changed = withChoice(question, dealt, place, choice);
  study.stayOn(street);
  study.change(changed);
  const lost = question.actions.length - (changed.actions?.length ?? 0);
  if (lost > 0) undoable("Took back the actions after this one.");
}

function Idle({ study: { question, cursor, betting } }: { study: Study }) {
  if (cursor.at !== undefined || betting.error) return null;
  if (question.actions.length > 0) {
    return <p class="muted">Press an action to change it, or to mark the hands that take it.</p>;
  }
  return question.pot ? null : <p class="muted">With a pot, this can be played and solved.</p>;
}

interface AmountProps {
  label: string;
  value: string;
  placeholder?: string;
  error: string | undefined;
  onChange(text: string): void;
}

function Amount({ label, value, placeholder, error, onChange }: AmountProps) {
  return (
    <label class="line-amount">
      {label}
      <input
        class="input"
        autocomplete="off"
        {...{ value, placeholder }}
        aria-invalid={Boolean(error)}
        aria-describedby={error && FAULT}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** One stack stands for everyone's. Stacks that differ are given under Price. */
function Stakes({ study: { question, change, betting, names } }: { study: Study }) {
  const [stack = "", ...others] = names.map((_, seat) => question.stacks[seat] ?? "");
  const setStacks = (text: string) =>
    change({ stacks: [...names.map(() => text), ...question.stacks.slice(names.length)] });
  return (
    <>
      <Amount
        label="Pot"
        value={question.pot}
        error={betting.errorFor("pot")}
        onChange={(pot) => change({ pot })}
      />
      {(question.pot || stack) && others.every((other) => other === stack) && (
        <Amount
          label="Stack"
          value={stack}
          placeholder="Deep"
          error={betting.errorFor("stacks")}
          onChange={setStacks}
        />
      )}
    </>
  );
}

function Size({ study: { question, change, betting, cursor } }: { study: Study }) {
  const { at = 0 } = cursor;
  const action = question.actions[at];
  if (!action) return null;
  return (
    <>
      <Amount
        label={action.move === "raise" ? "Raise to" : "Bet"}
        value={action.size}
        error={betting.errorFor("actions", at)}
        onChange={(size) => change({ actions: question.actions.with(at, { ...action, size }) })}
      />
      <span class="muted">Chips, or 50%, 3x or 10bb</span>
    </>
  );
}

function takeBack({ question: { actions }, cursor, change, stayOn }: Study): void {
  const { at = 0, street } = cursor;
  stayOn(street);
  change({ actions: actions.slice(0, at), at: null });
  undoable(`Took back the ${actions[at]?.move}${actions[at + 1] ? " and what followed" : ""}.`);
}

const FAULT = "betting-fault";

/** The whole message, and the way to its field when that is elsewhere. */
function BettingFault({ study, bench }: Parts) {
  const { error } = study.betting;
  if (!error) return null;
  const step = error.field === "actions" ? study.steps[error.index ?? -1] : undefined;
  const unplayed = study.question.actions.length === 0;
  const isHere = step
    ? step.action === study.cursor.at
    : bench.view === "price" || (unplayed && ["pot", "stacks"].includes(error.field));
  const goThere = () =>
    step ? study.goTo({ street: step.street, at: step.action }) : bench.set({ view: "price" });
  return (
    <p class="row line-row field-error" id={FAULT}>
      {error.message}
      {!isHere && (
        <Button class="small" onClick={goThere}>
          Go to the field
        </Button>
      )}
    </p>
  );
}

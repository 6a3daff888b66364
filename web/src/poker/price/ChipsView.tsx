import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Result } from "../../state/Result";
import { Fold, Inputs, Segmented, Select } from "../../ui";
import { HandField } from "../spot/HandField";
import { actionsOn, isPlain, rivalOn, withBets, withHero } from "./bets";
import { GainingHands } from "./GainingHands";
import { HandSeats, TERMS, Terms } from "./Terms";
import type { Chips } from "./useChips";
import { Behind, VerdictFigures } from "./VerdictFigures";

interface Props {
  chips: Chips;
  /** Makes these hands the ones that a seat goes on with. */
  onTake(seat: number, text: string): void;
  /** The grid of gains, where the page has no other place for it. */
  children?: ComponentChildren;
}

/** Who decides, the stacks, the rake and the prizes, and the figures behind the headline. */
export function ChipsView({ chips, onTake, children }: Props) {
  const { money, onChange, on, names, hero, table, answer, errorAt } = chips;
  const options = names.map((label, seat) => ({ value: `${seat}`, label }));
  const SeatChoice = options.length > 2 ? Select : Segmented;
  const seats = Math.max(names.length, money.names.length, money.stacks.length);
  const reply = answer.last?.reply;
  const rivals = reply?.players.filter(({ seat }) => seat !== hero) ?? [];
  // Only a hand that came from push/fold has that choice, and it keeps it.
  const solves = useRef(false);
  solves.current ||= money.move === "pushfold";
  const moves = [
    { value: "call", label: reply?.pots ? "All in" : "Call" },
    { value: "shove", label: "Shove" },
    ...(solves.current ? [{ value: "pushfold", label: "Push/fold" } as const] : []),
  ] as const;
  // A rival who is all in already has no calls to give.
  const mayFold = (names.length === 2 || rivals.length === 1) && !reply?.solved?.range.after.length;
  const picksRival = names.length > 2 && !money.start && isPlain(on) && actionsOn(on).length > 0;
  // A hand with its whole table came with its stacks, so they need not stand ahead of the figures.
  const isSeated = money.positions.some(Boolean);
  const terms = { hand: money, seats, onChange, errorAt };
  const stacks = <HandSeats of="stacks" {...terms} />;
  return (
    <div class="chips-view">
      <div class="stack">
        <Inputs>
          <div class="row">
            <Segmented
              label="Whether to"
              hideLabel
              value={money.move}
              options={moves}
              onChange={(move) => onChange({ move })}
            />
            {!reply?.pots && (
              <SeatChoice
                label="Who decides"
                hideLabel
                value={`${hero}`}
                options={options}
                onChange={(seat) => onChange(withHero(on, Number(seat)))}
              />
            )}
            {picksRival && (
              <Select
                label="Whose bet"
                hideLabel
                value={`${rivalOn(on)}`}
                options={options
                  .filter(({ value }) => value !== `${money.hero}`)
                  .map(({ value, label }) => ({ value, label: `facing ${label}` }))}
                onChange={(seat) => onChange(withBets(on, {}, Number(seat)))}
              />
            )}
          </div>
          {money.move !== "call" && mayFold && (
            <HandField
              label={`${names.length === 2 ? names[1 - hero] : rivals[0]?.name} calls with`}
              value={money.calls}
              onChange={(calls: string, gesture?: object) => onChange({ calls }, gesture)}
              game={table.game}
              board={table.board ?? ""}
              dead={table.dead ?? ""}
              error={errorAt("calls")}
            />
          )}
          <Behind
            label="Still to act behind. Those marked call:"
            players={(reply?.behind ?? [])
              .filter(({ seat }) => seat < names.length)
              .map(({ seat, name }) => ({ key: seat, name, calls: !money.folds.includes(seat) }))}
            onToggle={(seat, calls) =>
              onChange({
                folds: calls ? money.folds.filter((one) => one !== seat) : [...money.folds, seat],
              })
            }
          />
          {!isSeated && stacks}
        </Inputs>
        <div class="chips-figures">
          <Figures {...{ chips, onTake, children }} />
        </div>
        <Fold
          title={isSeated ? "Stacks, rake and prizes" : "Rake, blinds, prizes and names"}
          open={money.prizes.some(Boolean) || money.tournament}
          forced={TERMS.some((field) => errorAt(field)) || (isSeated && Boolean(errorAt("stacks")))}
        >
          {isSeated && <Inputs>{stacks}</Inputs>}
          <Terms isTyped {...terms} />
        </Fold>
      </div>
    </div>
  );
}

function Figures({ chips, onTake, children }: Props) {
  const { answer, money, hero } = chips;
  const { call, shove, solved, pots, price, wanted } = answer.last?.reply ?? {};
  if (answer.last ? !(call ?? shove ?? solved ?? pots ?? price) : !answer.busy && !answer.failure) {
    const hint = "Give a pot and a bet for the price of a call, or every stack for an all-in.";
    return answer.error ? null : <p class="muted small">{wanted ?? hint}</p>;
  }
  const hands = (call ?? shove)?.by_hand;
  return (
    <Result answer={answer}>
      {(reply) => (
        <>
          <VerdictFigures reply={reply} currency={money.currency} />
          {children}
          {hands && <GainingHands hands={hands} onTake={(text) => onTake(hero, text)} />}
          {chips.notes.map((note) => (
            <p key={note} class="muted small">
              {note}
            </p>
          ))}
        </>
      )}
    </Result>
  );
}

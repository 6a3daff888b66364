import type { ComponentChildren } from "preact";
import { Result } from "../../state/Result";
import { Fold, Inputs, Segmented, Select } from "../../ui";
import { HandField } from "../spot/HandField";
import { AmountList } from "./AmountList";
import { isTyped } from "./amounts";
import { CallFigures } from "./CallReport";
import { GainingHands } from "./GainingHands";
import { seatName } from "./money";
import { PotsReport } from "./PotsReport";
import { PrizeFields } from "./PrizeFields";
import { SeatFields } from "./SeatFields";
import { ShoveFigures } from "./ShoveFigures";
import type { Chips } from "./useChips";

const FIELDS = ["pot", "bets", "stacks", "stakes", "prizes", "calls"];

interface Props {
  chips: Chips;
  /** Makes these hands the ones that a seat goes on with. */
  onTake(seat: number, text: string): void;
  /** The grid of gains, where the page has no other place for it. */
  children?: ComponentChildren;
}

/** Who decides, the stacks and the prizes, and the figures behind the headline. */
export function ChipsView({ chips, onTake, children }: Props) {
  const { money, onChange, names, hero, table, errorAt } = chips;
  const seats = names.map((label, seat) => ({ value: `${seat}`, label }));
  const SeatChoice = seats.length > 2 ? Select : Segmented;
  const inPrizes = money.prizes.some(isTyped);
  // With every stack and no bet, all are in and no one decides.
  const allIn =
    !isTyped(money.bet + money.raise) &&
    names.every((_, seat) => isTyped(money.stacks[seat] ?? ""));
  const moves = [
    { value: "call", label: allIn ? "All in" : "Call" },
    { value: "shove", label: "Shove" },
  ] as const;
  return (
    <div class="chips-view">
      <div class="stack">
        <Inputs>
          <div class="chips-choice">
            <Segmented
              label="Whether to"
              hideLabel
              value={money.move}
              options={moves}
              onChange={(move) => onChange({ move })}
            />
            {(!allIn || money.move === "shove") && (
              <SeatChoice
                label="Who decides"
                hideLabel
                value={`${hero}`}
                options={seats}
                onChange={(seat) => onChange({ hero: Number(seat) })}
              />
            )}
          </div>
          {money.move === "shove" && names.length === 2 && (
            <HandField
              label={`${names[1 - hero]} calls with`}
              value={money.calls}
              onChange={(calls: string, gesture?: object) => onChange({ calls }, gesture)}
              game={table.game}
              board={table.board ?? ""}
              dead={table.dead ?? ""}
              error={errorAt("calls")}
            />
          )}
          <SeatFields
            label="Names, and stacks before the bets"
            titles={names.map((_, seat) => seatName({ names: [] }, seat))}
            seats={money}
            onChange={onChange}
            errorAt={(seat) => errorAt("stacks", seat)}
          />
        </Inputs>
        <div class="chips-figures">
          <Figures {...{ chips, onTake, children }} />
        </div>
        <Fold
          title="Tournament prizes"
          open={inPrizes}
          forced={Boolean(errorAt("prizes") ?? errorAt("others"))}
        >
          <Inputs>
            <PrizeFields
              prizes={money.prizes}
              onChange={(prizes) => onChange({ prizes })}
              errorAt={(index) => errorAt("prizes", index)}
            />
            <AmountList
              label="Stacks of those who are not in this hand"
              name={(index) => `Player ${names.length + index + 1}`}
              values={money.others}
              onChange={(others) => onChange({ others })}
              errorAt={(index) => errorAt("others", index)}
            />
          </Inputs>
        </Fold>
      </div>
    </div>
  );
}

function Figures({ chips, onTake, children }: Props) {
  const { call, shove, allIn, names, hero } = chips;
  const asked = [call, shove, allIn].find(
    (one) => one.busy || one.final || one.error || one.failure,
  );
  if (!asked) {
    const hint = "Give a pot and a bet for the price of a call, or every stack for an all-in.";
    return <p class="muted small">{chips.wanted ?? hint}</p>;
  }
  const [called, shoved, all] = [call.last?.reply, shove.last?.reply, allIn.last?.reply];
  const hands = (called ?? shoved)?.by_hand;
  return (
    <Result<unknown> answer={asked} fields={FIELDS}>
      {() => (
        <>
          {called && <CallFigures reply={called} names={names} />}
          {shoved && <ShoveFigures reply={shoved} opponent={names[1 - hero] ?? ""} />}
          {all && <PotsReport reply={all} names={names} />}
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

import { money } from "../../../poker/price/amounts";
import {
  actionsOn,
  betsOn,
  isCarried,
  isPlain,
  rivalOn,
  withBets,
  withHero,
} from "../../../poker/price/bets";
import { PotAndBet } from "../../../poker/price/PotAndBet";
import { HandSeats, TERMS, Terms } from "../../../poker/price/Terms";
import { Behind } from "../../../poker/price/VerdictFigures";
import { HandField } from "../../../poker/spot/HandField";
import { Fold, Inputs, Segmented, Select } from "../../../ui";
import type { Parts } from "../parts";
import { Figures } from "./Figures";

/** Calls, shoves and pots. */
export function Price(parts: Parts) {
  const { on } = parts.chips;
  const hasFields = !parts.bench.open || (on.hand.actions.length > 0 && !isCarried(on));
  return (
    <>
      {hasFields && <BetFields {...parts} />}
      <Decision {...parts} />
    </>
  );
}

/** The pot and the bet of the street on screen. A street with more actions has only its pot. */
function BetFields({ chips: { on, answer, onChange } }: Parts) {
  const { pot, bet, raise } = betsOn(on);
  const [first, second] = actionsOn(on).map((action) => on.hand.actions.indexOf(action));
  const carried = answer.last ? money(answer.last.reply.pot, on.hand.currency) : "…";
  return (
    <Inputs>
      <PotAndBet
        bets={{ ...(!isCarried(on) && { pot }), ...(isPlain(on) && { bet, raise }) }}
        carried={isCarried(on) ? carried : undefined}
        onChange={(change) => onChange(withBets(on, change))}
        errorAt={(field) =>
          field === "pot"
            ? answer.errorFor("pot")
            : answer.errorFor("actions", (field === "bet" ? first : second) ?? -1)
        }
      />
    </Inputs>
  );
}

/** Who decides, the stacks, the rake and the prizes, and the figures behind the headline. */
function Decision(parts: Parts) {
  const { question, names, request } = parts.study;
  const { onChange, on, hero, answer } = parts.chips;
  const errorAt = answer.errorFor;
  const options = names.map((label, seat) => ({ value: `${seat}`, label }));
  const SeatChoice = options.length > 2 ? Select : Segmented;
  const seats = Math.max(names.length, question.names.length, question.stacks.length);
  const reply = answer.last?.reply;
  const rivals = reply?.players.filter(({ seat }) => seat !== hero) ?? [];
  const moves = [
    { value: "call", label: reply?.pots ? "All in" : "Call" },
    { value: "shove", label: "Shove" },
  ] as const;
  // A rival who is all in already has no calls to give.
  const mayFold = (names.length === 2 || rivals.length === 1) && !reply?.solved?.range.after.length;
  const picksRival = names.length > 2 && !question.start && isPlain(on) && actionsOn(on).length > 0;
  // A hand with its whole table came with its stacks, so they need not stand ahead of the figures.
  const isSeated = question.positions.some(Boolean);
  const terms = { hand: question, seats, onChange, errorAt };
  const stacks = <HandSeats of="stacks" {...terms} />;
  return (
    <div class="chips-view">
      <div class="stack">
        <Inputs>
          <div class="row">
            <Segmented
              label="Whether to"
              hideLabel
              value={question.move}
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
                  .filter(({ value }) => value !== `${question.hero}`)
                  .map(({ value, label }) => ({ value, label: `facing ${label}` }))}
                onChange={(seat) => onChange(withBets(on, {}, Number(seat)))}
              />
            )}
          </div>
          {question.move !== "call" && mayFold && (
            <HandField
              label={`${names.length === 2 ? names[1 - hero] : rivals[0]?.name} calls with`}
              text={question.calls}
              onChange={(calls, gesture) => onChange({ calls }, gesture)}
              game={request.game}
              board={request.board}
              dead={request.dead}
              error={errorAt("calls")}
            />
          )}
          <Behind
            label="Still to act behind. Those marked call:"
            players={(reply?.behind ?? [])
              .filter(({ seat }) => seat < names.length)
              .map(({ seat, name }) => ({
                key: seat,
                name,
                calls: !question.folds.includes(seat),
              }))}
            onToggle={(seat, calls) =>
              onChange({
                folds: calls
                  ? question.folds.filter((one) => one !== seat)
                  : [...question.folds, seat],
              })
            }
          />
          {!isSeated && stacks}
        </Inputs>
        <div class="chips-figures">
          <Figures {...parts} />
        </div>
        <Fold
          title={isSeated ? "Stacks, rake and prizes" : "Rake, blinds, prizes and names"}
          open={question.prizes.some(Boolean) || question.tournament}
          forced={TERMS.some((field) => errorAt(field)) || (isSeated && Boolean(errorAt("stacks")))}
        >
          {isSeated && <Inputs>{stacks}</Inputs>}
          <Terms isTyped {...terms} />
        </Fold>
      </div>
    </div>
  );
}

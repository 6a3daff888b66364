import { money } from "../../poker/price/PriceReport";
import { Segmented, Select } from "../../ui";
import { actionText, type Moment } from "./moment";
import type { Question } from "./question";
import type { Hand } from "./reply";

interface Props {
  hand: Hand;
  moment: Moment;
  onChange(change: Partial<Question>): void;
}

/** Chooses the street and the decision on it, and tells that street's betting. */
export function Stepper({ hand, moment, onChange }: Props) {
  const { street, decisions, decision } = moment;
  const chips = (amount: number) => money(amount, hand.currency);
  const pots = street.pots.map(
    ({ amount, players }, index) =>
      `${index ? "side" : "main"} pot ${chips(amount)} for ${players.length} players`,
  );
  const moments = decisions.map(({ at, player, price }) => ({
    value: at,
    label: `${player} has ${chips(price.bet)} to call`,
  }));
  return (
    <>
      <Segmented
        label="Street"
        value={street.street}
        options={hand.streets.map(({ street }) => ({ value: street, label: capitalised(street) }))}
        onChange={(street) => onChange({ street, at: "" })}
      />
      <ol class="history-betting" aria-label="Betting">
        {street.pot > 0 && (
          <li>
            Pot {chips(street.pot)}
            {pots.length > 1 && ` (${pots.join(", ")})`}
          </li>
        )}
        {street.actions.map((action, index) => (
          <li key={index} aria-current={decision?.at === `${index + 1}`}>
            {actionText(action, hand.currency)}
          </li>
        ))}
        {street.actions.length === 0 && <li>No betting</li>}
      </ol>
      {decisions.length > 0 && (
        <Select
          label="Decision"
          value={decision?.at ?? "start"}
          options={[{ value: "start", label: "None: the start of the street" }, ...moments]}
          onChange={(at) => onChange({ street: street.street, at })}
        />
      )}
    </>
  );
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

import { useId } from "preact/hooks";
import { isTyped } from "./amounts";
import type { Money } from "./money";
import "./price.css";

export type Bets = Pick<Money, "pot" | "bet" | "raise">;

interface Props {
  chips: {
    money: Bets;
    onChange(change: Partial<Bets>): void;
    errorAt(field: keyof Bets): string | undefined;
  };
}

/** The pot and the bet. Once there is a bet, it can be raised. */
export function BetFields({ chips: { money, onChange, errorAt } }: Props) {
  const id = useId();
  const raised = isTyped(money.raise);
  const fields: [keyof Bets, short: string, rest: string][] = [
    ["pot", "Pot", "before the bet"],
    ["bet", raised ? "Own bet" : "Bet", raised ? "" : "to call"],
  ];
  if (raised || isTyped(money.bet)) fields.push(["raise", "Raised to", ""]);
  const error = fields.map(([key]) => errorAt(key)).find(Boolean);
  return (
    <div class="bet-fields">
      {fields.map(([key, short, rest]) => (
        <label key={key} title={`${short} ${rest}`}>
          <span>
            {short}
            {rest && <span class="visually-hidden"> {rest}</span>}
          </span>
          <input
            class="input"
            inputMode="decimal"
            autocomplete="off"
            value={money[key]}
            aria-invalid={Boolean(errorAt(key))}
            aria-describedby={errorAt(key) && id}
            onInput={(event) => onChange({ [key]: event.currentTarget.value })}
          />
        </label>
      ))}
      {error && (
        <div id={id} class="field-error">
          {error}
        </div>
      )}
    </div>
  );
}

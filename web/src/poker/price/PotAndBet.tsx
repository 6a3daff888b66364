import { useId } from "preact/hooks";
import { AS_TYPED } from "../../ui";
import type { Bets } from "./bets";
import "./price.css";

interface Props {
  bets: Partial<Bets>;
  /** The pot, where it comes from earlier bets. */
  carried?: string;
  onChange(change: Partial<Bets>): void;
  errorAt(field: keyof Bets): string | undefined;
}

/** Once there is a bet, it can be raised. */
export function PotAndBet({ bets, carried, onChange, errorAt }: Props) {
  const id = useId();
  const all: [keyof Bets, short: string, rest: string][] = [
    ["pot", "Pot", "before the bet"],
    ["bet", bets.raise ? "Own bet" : "Bet", bets.raise ? "" : "to call"],
  ];
  if (bets.raise || bets.bet) all.push(["raise", "Raised to", ""]);
  const fields = all.filter(([key]) => bets[key] !== undefined);
  const error = fields.map(([key]) => errorAt(key)).find(Boolean);
  return (
    <div class="bet-fields">
      {carried && <span class="bet-carried">Pot {carried}</span>}
      {fields.map(([key, short, rest]) => (
        <label key={key} title={`${short} ${rest}`}>
          <span>
            {short}
            {rest && <span class="visually-hidden"> {rest}</span>}
          </span>
          <input
            class="input"
            {...AS_TYPED}
            value={bets[key]}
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

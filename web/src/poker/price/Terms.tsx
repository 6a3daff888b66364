import { Inputs, TextField } from "../../ui";
import { type Hand, seatName } from "../hand/hand";
import { trimmed } from "../hand/link";
import { AmountList } from "./AmountList";
import { withText } from "./money";
import { PrizeFields } from "./PrizeFields";

interface Props {
  hand: Hand;
  seats: number;
  onChange(change: Partial<Hand>): void;
  errorAt(field: keyof Hand, index?: number): string | undefined;
  /** Whether the blinds and the bounties are the user's to give, and not a history's. */
  isTyped?: boolean;
}

type Text = "rake" | "cap" | "small_blind" | "big_blind" | "ante" | "paid_now" | "other_bounty";

export const TERMS = [
  ...(["rake", "cap", "small_blind", "big_blind", "ante", "paid_now", "other_bounty"] as const),
  ...(["prizes", "others", "bounties"] as const),
];

/** What a hand is played for: its rake or its prizes, and its blinds. */
export function Terms({ hand, seats, onChange, errorAt, isTyped }: Props) {
  const hasPrizes = trimmed(hand.prizes).length > 0;
  const hasBounties = trimmed(hand.bounties).length > 0;
  const postsBlinds = hand.positions.some(Boolean) && hand.posts.length === 0;
  const field = (key: Text, label: string, placeholder?: string) => (
    <TextField
      {...{ label, placeholder }}
      inputMode="decimal"
      value={hand[key]}
      error={errorAt(key)}
      onChange={(text) => onChange({ [key]: text })}
    />
  );
  const isRaked = hand.rake !== "" || !(hand.tournament || hasPrizes);
  return (
    <Inputs>
      {(isRaked || isTyped) && (
        <div class="terms">
          {isRaked && field("rake", "Rake, %")}
          {(hand.rake || hand.cap) && field("cap", "Rake cap", "None")}
          {isTyped && postsBlinds && field("small_blind", "Small blind")}
          {isTyped && field("big_blind", "Big blind")}
          {isTyped && postsBlinds && field("ante", "Ante")}
        </div>
      )}
      {(isTyped || hand.tournament) && (
        <PrizeFields
          prizes={hand.prizes}
          onChange={(prizes) => onChange({ prizes })}
          errorAt={(index) => errorAt("prizes", index)}
        />
      )}
      {hasPrizes && (
        <AmountList
          label="Stacks of those who are not in this hand"
          takesLetters
          name={(index) => `Player ${seats + index + 1}`}
          values={hand.others}
          onChange={(others) => onChange({ others })}
          errorAt={(index) => errorAt("others", index)}
        />
      )}
      {(hasPrizes || hasBounties) && (isTyped || hasBounties) && (
        <div class="terms">
          {Array.from({ length: isTyped ? seats : 0 }, (_, seat) => (
            <TextField
              key={seat}
              label={`Bounty on ${seatName(hand, seat)}`}
              inputMode="decimal"
              value={hand.bounties[seat] ?? ""}
              error={errorAt("bounties", seat)}
              onChange={(text) => onChange({ bounties: withText(hand.bounties, seat, text) })}
            />
          ))}
          {hasBounties &&
            hand.others.some(Boolean) &&
            field("other_bounty", "On each other", "Average")}
          {hasBounties && field("paid_now", "Paid at once, %", "50")}
        </div>
      )}
      {hasBounties && <p class="muted small">Give the prizes in the same money as the bounties.</p>}
    </Inputs>
  );
}

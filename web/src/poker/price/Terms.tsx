import { Inputs, TextField } from "../../ui";
import { type Hand, seatName } from "../hand/hand";
import { trimmed } from "../hand/link";
import { AmountList } from "./AmountList";
import { PrizeFields } from "./PrizeFields";
import { SeatList, type Seats } from "./SeatList";

interface Props {
  hand: Hand;
  seats: number;
  onChange(change: Partial<Hand>): void;
  errorAt(field: keyof Hand, index?: number): string | undefined;
  /** Whether the blinds and the bounties are the user's to give, and not a history's. */
  isTyped?: boolean;
}

const TEXTS = [
  "rake",
  "cap",
  "small_blind",
  "big_blind",
  "ante",
  "paid_now",
  "other_bounty",
] as const;
export const TERMS = [...TEXTS, "prizes", "others", "bounties"] as const;

const LABELS = { stacks: "Stacks as the hand begins", names: "Names", bounties: "Bounties" };

export function HandSeats({ of, hand, seats, onChange, errorAt }: Props & { of: keyof Seats }) {
  return (
    <SeatList
      {...{ of, onChange, errorAt }}
      label={LABELS[of]}
      seats={hand}
      length={seats}
      takesLetters={of === "stacks"}
      title={(seat) => seatName({ ...hand, names: [] }, seat)}
    />
  );
}

/** What a hand is played for: its rake or its prizes, and its blinds. */
export function Terms(props: Props) {
  const { hand, seats, onChange, errorAt, isTyped } = props;
  const hasPrizes = trimmed(hand.prizes).length > 0;
  const hasBounties = trimmed(hand.bounties).length > 0;
  const postsBlinds = hand.positions.some(Boolean) && hand.posts.length === 0;
  const field = (key: (typeof TEXTS)[number], label: string, placeholder?: string) => (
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
      {isTyped && (hasPrizes || hasBounties) && <HandSeats of="bounties" {...props} />}
      {hasBounties && (
        <>
          <div class="terms">
            {hand.others.some(Boolean) && field("other_bounty", "On each other", "Average")}
            {field("paid_now", "Paid at once, %", "50")}
          </div>
          <p class="muted small">Give the prizes in the same money as the bounties.</p>
        </>
      )}
      {isTyped && <HandSeats of="names" {...props} />}
    </Inputs>
  );
}

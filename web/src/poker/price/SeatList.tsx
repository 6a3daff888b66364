import { AmountList } from "./AmountList";
import { type Pasted, withPasted } from "./pasted";

const ONE = { stacks: "stack", names: "name", bounties: "bounty" };

/** By seat, as typed. A list may stop short of the last seat. */
export type Seats = Record<keyof typeof ONE, string[]>;

interface Props {
  of: keyof Seats;
  label: string;
  seats: Seats;
  length: number;
  takesLetters?: boolean;
  /** What a seat is called until it is named. */
  title(seat: number): string;
  onChange(change: Partial<Seats>): void;
  errorAt(field: keyof Seats, seat?: number): string | undefined;
}

/** A box for each seat. Stacks that are pasted bring their names and bounties along. */
export function SeatList({ of, seats, title, onChange, errorAt, ...rest }: Props) {
  function onPasted({ start, amounts, names, bounties }: Pasted) {
    const over = (old: string[], pasted: string[]) =>
      pasted.some(Boolean) ? withPasted(old, start, pasted) : old;
    onChange({
      stacks: over(seats.stacks, amounts),
      names: over(seats.names, names),
      bounties: over(seats.bounties, bounties),
    });
  }

  return (
    <AmountList
      {...rest}
      kind={of === "names" ? of : "stacks"}
      name={(seat) => (of !== "names" && seats.names[seat]?.trim()) || title(seat)}
      suffix={`'s ${ONE[of]}`}
      values={seats[of]}
      onChange={(values) => onChange({ [of]: values })}
      onPasted={of === "stacks" ? onPasted : undefined}
      errorAt={(seat) => errorAt(of, seat)}
    />
  );
}

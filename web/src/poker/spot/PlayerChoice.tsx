import { Segmented, Select } from "../../ui";
import { playerName } from "./spot";

const MOST_IN_A_ROW = 3;
const LONGEST_HOLDING = 24;

interface Props {
  label: string;
  players: readonly string[];
  /** The seats to choose from. */
  seats: readonly number[];
  value: number;
  onChange(seat: number): void;
}

/** Chooses the player whom a view is about. */
export function PlayerChoice({ label, players, seats, value, onChange }: Props) {
  const few = seats.length <= MOST_IN_A_ROW;
  const Choice = few ? Segmented : Select;
  const name = (seat: number) => playerName(seat) + (few ? "" : `: ${holding(players[seat])}`);
  return (
    <div class="equity-choice">
      <Choice
        label={label}
        hideLabel
        value={`${value}`}
        options={seats.map((seat) => ({ value: `${seat}`, label: name(seat) }))}
        onChange={(seat) => onChange(Number(seat))}
      />
    </div>
  );
}

function holding(text = ""): string {
  const held = text.trim() || "random";
  return held.length > LONGEST_HOLDING ? `${held.slice(0, LONGEST_HOLDING)}…` : held;
}

import { Select } from "../../ui";
import { trimmed } from "../hand/link";
import { AmountList } from "./AmountList";
import { ordinal } from "./amounts";

const PRESETS: Record<string, number[]> = {
  "Winner takes all": [100],
  "Two paid: 65, 35": [65, 35],
  "Three paid: 50, 30, 20": [50, 30, 20],
  "Four paid: 40, 30, 20, 10": [40, 30, 20, 10],
  "Final table of six": [35, 23, 15, 11, 9, 7],
  "Final table of nine": [30, 20, 14, 10, 8, 6, 5, 4, 3],
  "Satellite: two seats": [50, 50],
  "Double or nothing: five paid": [20, 20, 20, 20, 20],
};
const [NONE, OWN] = ["None: chips only", "Your own"];

interface Props {
  prizes: readonly string[];
  onChange(prizes: string[]): void;
  errorAt(index?: number): string | undefined;
}

/** A tournament's prizes: a common structure in percent, or any amounts. */
export function PrizeFields({ prizes, onChange, errorAt }: Props) {
  const typed = trimmed(prizes).join();
  const names = Object.keys(PRESETS);
  const isNone = prizes.length === 0 && !errorAt();
  const chosen = isNone ? NONE : (names.find((name) => PRESETS[name]?.join() === typed) ?? OWN);
  return (
    <>
      <Select
        label="Prizes"
        value={chosen}
        options={[NONE, ...names, OWN]}
        onChange={(name) => onChange(PRESETS[name]?.map(String) ?? (name === OWN ? [""] : []))}
      />
      {!isNone && (
        <AmountList
          label="Each place's prize"
          hideLabel
          kind="prizes"
          name={(index) => ordinal(index + 1)}
          values={prizes}
          {...{ onChange, errorAt }}
        />
      )}
    </>
  );
}

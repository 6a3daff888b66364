import { Select } from "../../../ui";
import { withLeader } from "../question/edits";
import type { LabProps } from "../question/lab";
import { LAND, WITH_COMMANDERS } from "../question/presets";
import { copiesIn, copiesOf, hasTag } from "../question/tags";

/** For a Commander list that still has its commander shuffled in. */
export function ChooseCommander({ lab, change }: LabProps) {
  const { game, cards } = lab;
  const whole = copiesIn(cards) === WITH_COMMANDERS && !cards.some((card) => card.leader);
  if (game !== "commander" || !whole) return null;
  const options = cards.flatMap((card, index) =>
    copiesOf(card) === 1 && !hasTag(card, LAND) ? [{ value: `${index}`, label: card.name }] : [],
  );
  return (
    <div class="unless-locked">
      <Select
        label="Which card is the commander?"
        value=""
        options={[{ value: "", label: "Choose…" }, ...options]}
        onChange={(index) => change(withLeader(lab, Number(index), true))}
      />
    </div>
  );
}

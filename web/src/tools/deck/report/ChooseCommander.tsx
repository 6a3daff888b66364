import { Select } from "../../../ui";
import type { AnswerProps } from "../answers";
import { withLeader } from "../question/edits";
import { LAND } from "../question/presets";
import { copiesOf, hasTag } from "../question/tags";

/** For a Commander list that still has its commander shuffled in. */
export function ChooseCommander({ lab, change, answers }: AnswerProps) {
  const { cards } = lab;
  if (!answers.check?.wants_commander) return null;
  const options = cards.flatMap((card, index) =>
    copiesOf(card) === 1 && !hasTag(card, LAND) ? [{ value: `${index}`, label: card.name }] : [],
  );
  return (
    <div class="unless-locked">
      <Select
        label="Which card is the commander?"
        value=""
        prompt="Choose…"
        options={options}
        onChange={(index) => change(withLeader(lab, Number(index), true))}
      />
    </div>
  );
}

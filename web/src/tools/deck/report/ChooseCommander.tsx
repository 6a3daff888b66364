import { Select } from "../../../ui";
import type { AnswerProps } from "../answers";
import { ledBy } from "../question/edits";

/** For a Commander list that still has its commander shuffled in. */
export function ChooseCommander({ lab, change, answers }: AnswerProps) {
  const options = answers.check?.may_lead ?? [];
  if (options.length === 0) return null;
  return (
    <div class="unless-locked">
      <Select
        label="Which card is the commander?"
        value=""
        prompt="Choose…"
        options={options}
        onChange={(name) => change(ledBy(lab, name))}
      />
    </div>
  );
}

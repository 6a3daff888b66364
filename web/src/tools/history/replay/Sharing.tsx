import { EXAMPLE } from "../../../poker/spot/spot";
import { forumText } from "../../../poker/spot/words";
import { Actions } from "../../../sharing/Actions";
import { askOnce, isError } from "../../../state/ask";
import { Checkbox, mode } from "../../../ui";
import type { Asking } from "../question";
import type { Replay } from "./useAnswers";

/** It `says` the verdict or the result, as a sentence. */
type Props = Asking & Partial<Replay> & { says: string | undefined };

export function Sharing({ question: { text, named }, answers, says, onChange }: Props) {
  const [spot, reply] = [{ ...EXAMPLE, ...answers?.now?.equity }, answers?.equity?.reply];

  async function hideNames() {
    const found = await askOnce({ ask: "history", text, brief: true, anonymous: true });
    const hidden = !isError(found) && found.hands[0]?.anonymous_text;
    if (hidden) onChange({ text: hidden, named: text });
  }

  return (
    <>
      {!mode.value.embedded && !mode.value.compact && (
        <div class="no-picture">
          <Checkbox
            label="Hide the players' names, here and in what you share"
            value={named !== undefined}
            onChange={() => (named ? onChange({ text: named, named: undefined }) : hideNames())}
          />
        </div>
      )}
      <Actions text={() => [says, reply && forumText(spot, reply)].filter(Boolean).join("\n")} />
    </>
  );
}

/** Bringing a range in from another tool, and taking one out. */

import { type Answer, useAsk } from "../../state/ask";
import { copyText, FileButton, GAMES, type GameName } from "../../ui";
import type { RangeReply } from "./reply";

/** Room for the longest text that Python reads, in UTF-16. */
export const LARGEST_FILE = 400_000;

const FORMS = [
  { form: "plain", name: "plain text" },
  { form: "pio", name: "PioSOLVER" },
  { form: "gto+", name: "GTO+" },
];

interface Props {
  text: string;
  game: GameName;
  reading: Answer<RangeReply>;
}

export function Exchange({
  onFile,
  ...props
}: Props & { onFile(text: string, name: string): void }) {
  const forms = GAMES[props.game].hole === 2 ? FORMS : FORMS.slice(0, 1);
  return (
    <div class="row range-exchange">
      <FileButton label="Open a file" maxBytes={LARGEST_FILE} onText={onFile} />
      <div class="row">
        <span class="small muted" aria-hidden="true">
          Copy as
        </span>
        {forms.map((form) => (
          <CopyButton key={form.form} {...form} {...props} />
        ))}
      </div>
    </div>
  );
}

function CopyButton(props: Props & (typeof FORMS)[number]) {
  const { text, game, form, name, reading } = props;
  // Asked ahead, because browsers allow copying only during the click itself.
  const written = useAsk<RangeReply>({ ask: "range", text, game, form }, { after: reading }).reply;
  return (
    <button
      type="button"
      class="button small"
      aria-label={`Copy as ${name}`}
      disabled={!written?.text}
      onClick={() => written && copyText(written.text, `Copied the range as ${name}.`)}
    >
      {name}
    </button>
  );
}

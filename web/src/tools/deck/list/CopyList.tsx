import { useState } from "preact/hooks";
import { useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { Button, copyText, Dialog, Notice } from "../../../ui";
import { useLab } from "../context";
import { original } from "../import/originals";
import { number } from "../question/request";
import { allTags } from "../question/tags";

/** The deck as it now is, in the layout of the list that it came from. */
export function CopyList() {
  const { lab, close } = useLab();
  const [text] = useState(() => original(lab.from));
  const cards = lab.cards.map((card) => ({
    name: card.name,
    copies: number(card.copies),
    source: card.source ?? card.name,
    side: card.side ?? 0,
    leader: Boolean(card.leader),
    tags: allTags(card),
    cost: card.facts?.cost ?? "",
  }));
  const answer = useAsk({ ask: "decklist_text", game: lab.game, cards, text: text ?? null });
  const elsewhere =
    lab.from &&
    !text &&
    "The list was not imported on this device, or not lately, so this is a plain one.";
  return (
    <Dialog title="The list as it is now" onClose={close}>
      <Result answer={answer}>
        {(reply) => (
          <>
            {(reply.note || elsewhere) && <Notice>{reply.note || elsewhere}</Notice>}
            <textarea
              class="input deck-list-text"
              aria-label="Deck list"
              readOnly
              rows={12}
              value={reply.text}
            />
            <Button class="primary" onClick={() => copyText(reply.text)}>
              Copy
            </Button>
          </>
        )}
      </Result>
    </Dialog>
  );
}

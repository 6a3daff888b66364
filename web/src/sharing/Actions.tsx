import { fitsInLink } from "../state/link";
import { currentLink, shareableAddress, visit } from "../state/router";
import { copyText } from "../ui/clipboard";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/messages";
import { mode } from "../ui/mode";
import { EmbedButton } from "./embed/EmbedButton";
import type { Item } from "./saved/item";
import { SaveButton } from "./saved/SaveButton";
import "./actions.css";

const DECK_TOOLS = ["draw", "deck"];

interface Props {
  /** The result as plain text, if there is one yet. */
  text(): string | undefined;
  /** A name to save the question under. The default is the text's first line. */
  name?: string;
}

/** Ways to keep and share the question on screen. */
export function Actions({ text, name }: Props) {
  if (mode.value.embedded || mode.value.compact) return null;

  function copyResult() {
    const result = text()?.trimEnd();
    const link = fitsInLink(currentLink.value) ? `\n${shareableAddress()}` : "";
    if (result) void copyText(result + link, "Copied the result.");
    else toast("There is no result to copy yet.");
  }

  function toSave(): Item | undefined {
    const kind = DECK_TOOLS.includes(visit.value.tool) ? "deck" : "spot";
    const suggested = name ?? text()?.split("\n")[0] ?? "";
    return linkIsUsable() ? { kind, name: suggested, value: currentLink.value } : undefined;
  }

  return (
    <div class="actions">
      <button type="button" class="button quiet small" onClick={copyLink}>
        <Icon name="link" />
        Copy link
      </button>
      <button type="button" class="button quiet small" onClick={copyResult}>
        <Icon name="copy" />
        Copy result
      </button>
      <SaveButton label="Save" item={toSave} />
      <EmbedButton />
    </div>
  );
}

function copyLink(): void {
  if (linkIsUsable()) void copyText(shareableAddress(), "Copied the link.");
}

function linkIsUsable(): boolean {
  const fits = fitsInLink(currentLink.value);
  if (!fits) toast("This question is too large to save or link to. Shorten its text.");
  return fits;
}

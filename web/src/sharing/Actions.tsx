import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { fitsInLink, type LinkValues } from "../state/link";
import { linkWith, shareableAddress, visit } from "../state/router";
import { Button, copyText, mode, toast } from "../ui";
import { ExportDialog } from "./ExportDialog";
import { EmbedButton } from "./embed/EmbedButton";
import type { ResultTable } from "./markup";
import type { Item } from "./saved/item";
import { SaveButton } from "./saved/SaveButton";
import "./actions.css";

const DECK_TOOLS = ["draw", "deck"];
const NO_RESULT = "There is no result yet.";

interface Props {
  /** The result as plain text, if there is one yet. */
  text(): string | undefined;
  /** The result for Markdown and BBCode. The default is the text's lines, under its first. */
  table?(): ResultTable | undefined;
  /** What a picture of the result shows. The default is the panel that these buttons are in. */
  picture?: { current: Element | null };
  /** Drawn for the picture, where the result on screen is mixed in with its controls. */
  figure?: ComponentChildren;
  /** Values that a shared link has besides the question's, such as the seed that was dealt. */
  link?: LinkValues | undefined;
  /** A name to save the question under. The default is the text's first line. */
  name?: string;
  /** Whether an embed with `show="grid"` has a grid to draw. */
  grid?: boolean;
}

/** Ways to keep and share the question on screen. */
export function Actions(props: Props) {
  const { text, table, picture, figure, link: extra = {}, name, grid = false } = props;
  const row = useRef<HTMLDivElement>(null);
  const [exported, setExported] = useState<ResultTable>();
  if (mode.value.embedded || mode.value.compact) return null;
  const link = () => linkWith(extra);
  const address = () => (fitsInLink(link()) ? shareableAddress(link()) : undefined);

  function usableLink(): string | undefined {
    if (fitsInLink(link())) return link();
    toast("This question is too large to save or link to. Shorten its text.");
    return undefined;
  }

  function copyLink() {
    const usable = usableLink();
    if (usable) void copyText(shareableAddress(usable), "Copied the link.");
  }

  function copyResult() {
    const result = text()?.trimEnd();
    if (result) void copyText(`${result}\n${address() ?? ""}`.trimEnd(), "Copied the result.");
    else toast(NO_RESULT);
  }

  function openExport() {
    const [title, ...notes] = text()?.split("\n").filter(Boolean) ?? [];
    const result = table?.() ?? (title ? { title, head: [], rows: [], notes } : undefined);
    if (!result) toast(NO_RESULT);
    setExported(result);
  }

  function toSave(): Item | undefined {
    const kind = DECK_TOOLS.includes(visit.value.tool) ? "deck" : "spot";
    const value = usableLink();
    return value ? { kind, name: name ?? text()?.split("\n")[0] ?? "", value } : undefined;
  }

  return (
    <div class="actions" ref={row}>
      <Button class="quiet small" icon="link" onClick={copyLink}>
        Copy link
      </Button>
      <Button class="quiet small" icon="copy" onClick={copyResult}>
        Copy result
      </Button>
      <SaveButton label="Save" item={toSave} />
      <Button class="quiet small" icon="download" onClick={openExport}>
        Export
      </Button>
      <EmbedButton link={usableLink} grid={grid} />
      {exported && (
        <ExportDialog
          result={exported}
          address={address()}
          picture={picture ?? { current: row.current?.closest(".panel, main") ?? null }}
          figure={figure}
          onClose={() => setExported(undefined)}
        />
      )}
    </div>
  );
}

import { useRef, useState } from "preact/hooks";
import { linkTo, splitLink } from "../../state/link";
import { GAMES, IconButton } from "../../ui";
import { remove, rename } from "./changes";
import type { Item } from "./item";
import { NameForm } from "./NameForm";
import type { Entry } from "./shelf";

const LONGEST_PREVIEW = 120;

interface Props {
  entry: Entry;
  onRange: ((range: Item) => void) | undefined;
  onOpened(): void;
  /** The row has been deleted, so focus needs a new place. */
  onGone(): void;
}

export function SavedRow(props: Props) {
  const { entry, onGone } = props;
  const { item } = entry;
  const [renaming, setRenaming] = useState(false);
  const row = useRef<HTMLLIElement>(null);

  function stopRenaming() {
    setRenaming(false);
    row.current?.querySelector<HTMLElement>(".saved-name")?.focus();
  }

  return (
    <li ref={row} class="row saved-row">
      <div>
        {item ? <Opener {...props} item={item} /> : <Unreadable entry={entry} />}
        <p class="one-line fine-print">
          {item ? about(item) : entry.text.slice(0, LONGEST_PREVIEW)}
        </p>
        {entry.stranded && (
          <p class="field-error">Not stored: export it before closing this tab.</p>
        )}
      </div>
      {item && (
        <IconButton icon="pencil" label={`Rename ${item.name}`} onClick={() => setRenaming(true)} />
      )}
      <IconButton
        icon="trash"
        label={`Delete ${item?.name ?? "this entry"}`}
        onClick={() => {
          remove(entry);
          onGone();
        }}
      />
      {item && renaming && (
        <NameForm
          label="New name"
          button="Rename"
          start={item.name}
          onName={(name) => {
            rename(entry.id, item, name);
            stopRenaming();
          }}
          onCancel={stopRenaming}
        />
      )}
    </li>
  );
}

function Opener({ item, onRange, onOpened }: Props & { item: Item }) {
  const { kind, name, value, game } = item;
  if (onRange) {
    return (
      <button type="button" class="saved-name" onClick={() => onRange(item)}>
        {name}
      </button>
    );
  }
  const href = kind === "range" ? linkTo("equity", { game, p: [value, ""] }) : `#${value}`;
  return (
    <a class="saved-name" href={href} onClick={onOpened}>
      {name}
    </a>
  );
}

function Unreadable({ entry }: { entry: Entry }) {
  return (
    <p class="small">
      {entry.newer
        ? "Saved by a newer version of Card Odds. Update this page to open it."
        : "This entry is damaged. It is kept as it is, and an export includes it."}
    </p>
  );
}

function about({ kind, value, game = "holdem" }: Item): string {
  if (kind === "range") return `${GAMES[game].label}: ${value.slice(0, LONGEST_PREVIEW)}`;
  return `Opens in the ${splitLink(value).tool.slice(0, LONGEST_PREVIEW)} tool`;
}

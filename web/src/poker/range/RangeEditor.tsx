import { useAsk } from "../../state/ask";
import { cardsIn, DropZone, Fold, GAMES, type GameName, quote, ranksOf, toast } from "../../ui";
import { Exchange, LARGEST_FILE } from "./Exchange";
import { FullText } from "./FullText";
import { GridEditor } from "./GridEditor";
import { type History, useHistory } from "./history";
import { OmahaEditor } from "./OmahaEditor";
import { PercentSlider } from "./PercentSlider";
import { ReadAs, Reading } from "./Reading";
import type { RangeReply } from "./reply";
import { Status } from "./Status";
import "./editor.css";

const SOURCES = "PokerStove, Equilab, PioSOLVER, GTO Wizard, GTO+ or Flopzilla";
/** A fault in longer text may be out of sight in the player's own field. */
const ONE_LINE = 40;

interface Props {
  label: string;
  text: string;
  onChange(text: string): void;
  game: GameName;
  board?: string | undefined;
  /** Dead cards, and any others that block the range. */
  dead?: string | undefined;
  randomIfEmpty: boolean;
}

export function RangeEditor(props: Props) {
  const { label, text, onChange, game, board = "", dead = "", randomIfEmpty } = props;
  const twoCards = GAMES[game].hole === 2;
  // A fault in the board is shown beside the board, and must not stop the editor.
  const known = [...new Set([...cardsIn(board), ...cardsIn(dead)])].filter((card) =>
    ranksOf(game).includes(card.charAt(0)),
  );
  const detail = [twoCards ? "weights" : "samples"];
  const reading = useAsk<RangeReply>({ ask: "range", text, game, dead: known.join(""), detail });
  const history = useHistory(text, onChange);
  const Editor = twoCards ? GridEditor : OmahaEditor;
  const typed = { label, text, onChange, error: reading.error };
  const exchange = <Exchange {...{ text, game, reading, onFile }} />;

  function onFile(contents: string, name: string) {
    history.change(contents.trim());
    toast(`Opened ${quote(name)}.`);
  }

  return (
    <DropZone maxBytes={LARGEST_FILE} onText={onFile}>
      <fieldset
        class="stack range-editor"
        aria-label={`Range of ${label}`}
        onKeyDown={(event) => undoKeys(event, history)}
      >
        {reading.error && <Reading text={text} answer={reading} />}
        {!twoCards && <FullText {...typed} rows={2} sources="ProPokerTools" />}
        <Editor {...{ label, text, game, known, reading, history }}>
          <Status {...{ text, reading, history, randomIfEmpty }} />
          <PercentSlider {...{ text, game, history }} reply={reading.last?.reply} />
          <ReadAs answer={reading} />
          {!reading.error && <Reading text={text} answer={reading} />}
        </Editor>
        {twoCards ? (
          <Fold
            title="Paste, open or copy"
            forced={Boolean(reading.error) && text.length > ONE_LINE}
          >
            <FullText {...typed} rows={4} sources={SOURCES} />
            {exchange}
          </Fold>
        ) : (
          exchange
        )}
      </fieldset>
    </DropZone>
  );
}

function undoKeys(event: KeyboardEvent, { undo, redo }: History): void {
  const key = event.key.toLowerCase();
  const typing = event.target instanceof HTMLTextAreaElement;
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)?.();
}

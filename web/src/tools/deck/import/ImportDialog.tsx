import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DecklistReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import {
  Button,
  Dialog,
  DropZone,
  FileButton,
  Notice,
  Notices,
  plural,
  Select,
  TextField,
} from "../../../ui";
import type { Game } from "../question/lab";
import { PRESETS } from "../question/presets";
import { copiesIn, type ImportedList, listOf, type Moves, rowsOf } from "./list";
import { Commanders, Parts } from "./Parts";
import { useList } from "./useList";
import "./import.css";

export const LARGEST_FILE = 1_000_000;
const MOST_UNREAD_SHOWN = 20;

interface Props {
  /** The lab's game. If the user has `chosen` it, no guess replaces it. */
  game: Game;
  chosen: boolean;
  text: string;
  onText(text: string): void;
  onUse(list: ImportedList): void;
  onClose(): void;
  /** What taking this list would drop from the deck that it replaces. */
  changes?: ((list: ImportedList) => ComponentChildren) | undefined;
}

/** Reads a pasted or dropped list, and shows how it was read before it replaces the deck. */
export function ImportDialog(props: Props) {
  const { text, onText, onUse, onClose, changes } = props;
  const [chosen, choose] = useState(props.chosen ? props.game : undefined);
  const [moves, setMoves] = useState<Moves>({});
  const { answer, game, pack, loading, retry } = useList(text, chosen, props.game);
  const reply = text.trim() && !answer.error ? answer.last?.reply : undefined;
  const rows = reply ? rowsOf(reply, moves) : [];
  const list = listOf(rows, game);
  const size = copiesIn(list.cards);
  const move = (more: Moves) => setMoves({ ...moves, ...more });

  // A tap that comes before the card pack is kept until the list has been read with it.
  const [used, setUsed] = useState(false);
  const settled = answer.final && !loading;
  useEffect(() => {
    if (used && settled && size > 0 && pack !== "failed") onUse(list);
    if (settled || answer.error) setUsed(false);
  }, [used, settled, answer.error]);

  return (
    <Dialog title="Import a deck list" onClose={onClose}>
      <DropZone onText={onText} maxBytes={LARGEST_FILE}>
        <TextField
          label="Deck list"
          multiline
          rows={reply ? 4 : 7}
          value={text}
          onChange={onText}
          placeholder={"4 Lightning Bolt\n20 Mountain\n…"}
          error={answer.errorFor("text")}
          hint={
            !reply &&
            "Paste or drop a list or a deck code from any of the usual sites and programs, or type one. It stays on this device."
          }
        />
        <div class="deck-inline">
          <Select
            label="Game"
            value={game}
            options={PRESETS}
            onChange={(game: Game) => choose(game)}
          />
          <FileButton label="Open a file" onText={onText} maxBytes={LARGEST_FILE} />
        </div>
      </DropZone>
      {text.trim() && !answer.errorFor("text") && (
        <Result answer={answer} announce={(reply) => `Read ${plural(reply.size, "card")}.`}>
          {(reply) => (
            <>
              <p>
                <strong>{plural(size, "card")}</strong> in the deck. Format: {reply.format}.
              </p>
              <Doubts reply={reply} game={game} size={size} onGame={choose} loading={loading} />
              {PRESETS[game].commanders && <Commanders rows={rows} onMove={move} reply={reply} />}
              <Parts rows={rows} onMove={move} />
              {size > 0 && changes?.(list)}
            </>
          )}
        </Result>
      )}
      {reply && pack === "failed" && (
        <Notice kind="warning">
          <p>The card pack did not arrive, so most cards will be unknown.</p>
          <Button class="small" onClick={retry}>
            Try again
          </Button>
        </Notice>
      )}
      {reply && typeof pack === "object" && <p class="import-credit muted">{pack.notice}</p>}
      {reply && (
        <div class="row deck-foot">
          <Button
            class="primary"
            disabled={size === 0}
            onClick={() => (settled ? onUse(list) : setUsed(true))}
          >
            Use this list
          </Button>
          {loading && <span class="small muted">Fetching the card pack…</span>}
        </div>
      )}
    </Dialog>
  );
}

interface DoubtsProps {
  reply: DecklistReply;
  game: Game;
  size: number;
  loading: boolean;
  onGame(game: Game): void;
}

/** Whatever may have been misread. */
function Doubts({ reply, game, size, loading, onGame }: DoubtsProps) {
  const guess = (reply.guess as Game | null) ?? game;
  // Notes and sizes speak of the list as it was read, before any card was moved.
  const asRead = size === reply.size && !loading;
  const { unread } = reply;
  const more = unread.length - MOST_UNREAD_SHOWN;
  return (
    <>
      {guess !== game && (
        <Notice kind="warning">
          <p>This list looks like another game’s.</p>
          <Button class="small" onClick={() => onGame(guess)}>
            Read it as {PRESETS[guess].label}
          </Button>
        </Notice>
      )}
      {asRead && reply.size_warning && <Notice kind="warning">{reply.size_warning}</Notice>}
      {asRead && <Notices notes={reply.notes} />}
      {unread.length > 0 && (
        <Notice kind="warning">
          <p>{plural(unread.length, "line")} could not be read, and will be left out:</p>
          <ul class="import-unread">
            {unread.slice(0, MOST_UNREAD_SHOWN).map(({ line, text }) => (
              <li key={line}>
                Line {line}: {text.slice(0, 100)}
              </li>
            ))}
            {more > 0 && <li>and {more} more</li>}
          </ul>
        </Notice>
      )}
    </>
  );
}

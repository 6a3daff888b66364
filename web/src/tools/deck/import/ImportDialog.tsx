import { useEffect, useState } from "preact/hooks";
import type { DecklistReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { undoable } from "../../../state/undo";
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
import { useLab } from "../context";
import { useKnowledge } from "../knowledge";
import { lookUp } from "../packs/lookUp";
import { looksUpAlways } from "../packs/services";
import { inheriting, withList } from "../question/importing";
import type { Game } from "../question/lab";
import { PRESETS } from "../question/presets";
import { areDescribed, copiesIn } from "../question/tags";
import { unknownNames } from "../question/unsettled";
import { keepOriginal } from "./originals";
import { Commanders, Parts } from "./Parts";
import { cardsOf, type Moves, rowsOf } from "./rows";
import { useList } from "./useList";
import "./import.css";

export const LARGEST_FILE = 1_000_000;
const MOST_UNREAD_SHOWN = 20;

interface Props {
  /** The lab's game is the player's choice, which no guess may override. */
  chosen: boolean;
  text: string;
  onText(text: string): void;
  onClose(): void;
}

/** Reads a pasted or dropped list, and shows how it was read before it replaces the deck. */
export function ImportDialog({ text, onText, onClose, ...props }: Props) {
  const { lab, change } = useLab();
  const [chosen, choose] = useState(props.chosen ? lab.game : undefined);
  const [moves, setMoves] = useState<Moves>({});
  const { answer, game, pack, loading, retry } = useList(text, chosen, lab.game);
  const reply = text.trim() && !answer.error ? answer.last?.reply : undefined;
  const rows = reply ? rowsOf(reply, moves) : [];
  const incoming = inheriting(lab, reply ? cardsOf(rows, reply) : []);
  const [{ cards }, checked] = useKnowledge({ ...lab, game, cards: incoming });
  const imported = withList(lab, cards, game);
  const size = copiesIn(cards);
  const move = (more: Moves) => setMoves({ ...moves, ...more });

  function take() {
    onClose();
    onText("");
    const gesture = {};
    change({ ...imported.lab, landcount: "", from: keepOriginal(text) }, gesture);
    if (looksUpAlways(game)) void lookUp(game, unknownNames(cards), change, { gesture });
    // The button that opened the dialog goes when a sketch becomes a list.
    // The answer comes after every card of the list, so the keyboard starts there.
    if (!lab.listed) {
      requestAnimationFrame(() =>
        document.querySelector<HTMLElement>(".tool-answer")?.focus({ preventScroll: true }),
      );
    }
    undoable([`Imported ${plural(size, "card")}.`, ...imported.dropped].join(" "));
  }

  // A tap that comes early is kept until the list has been read with any card pack.
  const [used, setUsed] = useState(false);
  const settled = answer.final && !loading && !checked.busy;
  useEffect(() => {
    if (used && settled && size > 0 && pack !== "failed") take();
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
          <Select label="Game" value={game} options={PRESETS} onChange={choose} />
          <FileButton label="Open a file" />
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
              {size > 0 && areDescribed(cards) && imported.dropped.length > 0 && (
                <Notice kind="warning">
                  {imported.dropped.map((sentence) => (
                    <p key={sentence}>{sentence}</p>
                  ))}
                </Notice>
              )}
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
            onClick={() => (settled ? take() : setUsed(true))}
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

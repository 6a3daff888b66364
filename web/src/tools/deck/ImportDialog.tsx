import { useState } from "preact/hooks";
import { useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import { Checkbox, Dialog, DropZone, FileButton, Fold, Notice, plural, TextField } from "../../ui";
import type { Card, Game } from "./lab";
import { isMagic, PRESETS } from "./presets";
import { sameTag } from "./tags";

export const LARGEST_FILE = 1_000_000;
const MOST_UNREAD_SHOWN = 20;

interface Listed {
  name: string;
  copies: number;
  tags: string[];
}

interface ListReply {
  size: number;
  cards: Listed[];
  left_out: (Listed & { part: string })[];
  unread: { line: number; text: string }[];
  format: string;
  game: Game | null;
  notes: string[];
}

interface Props {
  /** The game that is chosen now. */
  game: Game;
  text: string;
  onText(text: string): void;
  onUse(cards: Card[], game: Game): void;
  onClose(): void;
}

/** Reads a pasted or dropped list, and shows how it was read before it replaces the deck. */
export function ImportDialog({ game, text, onText, onUse, onClose }: Props) {
  const answer = useAsk<ListReply>(text.trim() ? { ask: "decklist", text } : null);
  return (
    <Dialog title="Import a deck list" onClose={onClose}>
      <DropZone onText={onText} maxBytes={LARGEST_FILE}>
        <TextField
          label="Deck list"
          multiline
          rows={7}
          value={text}
          onChange={onText}
          placeholder={"4 Lightning Bolt\n20 Mountain\n…"}
          error={answer.errorFor("text")}
          hint="Paste or drop a list from Arena, MTGO, Moxfield, Archidekt, Pokémon, Yu-Gi-Oh!, One Piece, Lorcana or Hearthstone, or type one. It stays on this device."
        />
        <FileButton label="Open a file" onText={onText} maxBytes={LARGEST_FILE} />
      </DropZone>
      {text.trim() && !answer.error && (
        <Result answer={answer} announce={(reply) => `Read ${plural(reply.size, "card")}.`}>
          {(reply, request) => (
            <Reading
              key={request.text}
              reply={reply}
              current={answer.final}
              game={game}
              onUse={onUse}
            />
          )}
        </Result>
      )}
    </Dialog>
  );
}

/** The game that a list is for: the one its format names, and for Magic the one its size does. */
function gameOf(named: Game | null, size: number, chosen: Game): Game {
  const game = named ?? chosen;
  if (!isMagic(game)) return game;
  return size >= 98 ? "commander" : size >= 40 && size < 50 ? "limited" : "magic";
}

interface ReadingProps extends Pick<Props, "game" | "onUse"> {
  reply: ListReply;
  current: boolean;
}

function Reading({ reply, current, game: chosen, onUse }: ReadingProps) {
  const [inDeck, setInDeck] = useState<readonly Listed[]>(reply.cards);
  const taken = [...reply.cards, ...reply.left_out].filter((card) => inDeck.includes(card));
  const size = taken.reduce((sum, card) => sum + card.copies, 0);
  const game = gameOf(reply.game, size, chosen);
  const tick = (card: Listed & { part?: string }, index: number) => (
    <Checkbox
      key={index}
      label={`${card.copies} ${card.name}${card.part ? ` (${card.part})` : ""}`}
      value={inDeck.includes(card)}
      onChange={(on) => setInDeck(on ? [...inDeck, card] : inDeck.filter((c) => c !== card))}
    />
  );
  return (
    <>
      <p>
        <strong>{plural(size, "card")}</strong> in the deck. Format: {reply.format}. Rules:{" "}
        {PRESETS[game].label}.
      </p>
      {reply.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {reply.unread.length > 0 && <Unread lines={reply.unread} />}
      <Fold title={`Read as the deck: ${plural(reply.cards.length, "name")}`}>
        <div class="deck-ticks">{reply.cards.map(tick)}</div>
      </Fold>
      {reply.left_out.length > 0 && (
        <fieldset class="deck-ticks">
          <legend class="field-head">Left out; tick a card to shuffle it in</legend>
          {reply.left_out.map(tick)}
        </fieldset>
      )}
      <div class="deck-foot">
        <button
          type="button"
          class="button primary"
          disabled={!current || size === 0}
          onClick={() => onUse(asCards(taken), game)}
        >
          Use this list
        </button>
      </div>
    </>
  );
}

function Unread({ lines }: { lines: ListReply["unread"] }) {
  const more = lines.length - MOST_UNREAD_SHOWN;
  return (
    <Notice kind="warning">
      <p>{plural(lines.length, "line")} could not be read as a card, and will be left out:</p>
      <ul class="deck-unread">
        {lines.slice(0, MOST_UNREAD_SHOWN).map(({ line, text }) => (
          <li key={line}>
            Line {line}: {text.slice(0, 100)}
          </li>
        ))}
        {more > 0 && <li>and {more} more</li>}
      </ul>
    </Notice>
  );
}

/** A card that comes in from the sideboard joins its copies in the deck. */
function asCards(listed: readonly Listed[]): Card[] {
  const cards: Listed[] = [];
  for (const { name, copies, tags } of listed) {
    const same = cards.find((card) => sameTag(card.name, name));
    if (same) same.copies += copies;
    else cards.push({ name, copies, tags });
  }
  return cards.map((card) => ({ ...card, copies: `${card.copies}` }));
}

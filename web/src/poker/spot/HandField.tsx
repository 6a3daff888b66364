import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../../state/ask";
import type { GameName } from "../../ui";
import type { ChangeText } from "../range/painting";
import { RangeEditor } from "../range/RangeEditor";
import { Reading } from "../range/Reading";
import { useRange } from "../range/useRange";
import { HandInput } from "./HandInput";
import { inDeck, unread, useReading } from "./reading";

interface Props {
  label: string;
  value: string;
  /** Pass the gesture on to `setQuestion`, so that a stroke is undone as one. */
  onChange: ChangeText;
  game: GameName;
  board?: string | undefined;
  dead?: string | undefined;
  /** Cards in other hands. They block this range, as the board and dead cards do. */
  used?: readonly string[] | undefined;
  error?: string | undefined;
  /** Whether an empty text plays as a random hand. */
  randomIfEmpty?: boolean;
  /** Counting a wide Omaha range is slow, so it waits for this answer. */
  after?: Answer<unknown>;
  aside?: ComponentChildren;
}

/** A hand or a range: cards to pick, text to type, and the range editor folded beneath. */
export function HandField(props: Props) {
  const { label, value: text, onChange, game, board = "", dead = "", used = [] } = props;
  const { error, aside, randomIfEmpty = false } = props;
  const [editing, setEditing] = useState(false);
  const table = useReading({ game, players: [text], board, dead });
  const known = inDeck([...table.board, ...table.dead, ...used], game);
  const range = useRange({ text, game, known, onChange }, editing ? undefined : props.after);
  return (
    <div class="stack tight hand-field">
      <HandInput
        {...{ label, range, error, aside, randomIfEmpty, editing }}
        holding={table.players[0] ?? unread(text, game)}
        onEdit={() => setEditing(!editing)}
      />
      {editing ? (
        <RangeEditor {...{ label, range, randomIfEmpty }} />
      ) : (
        <Reading text={text} answer={range.reading} />
      )}
    </div>
  );
}

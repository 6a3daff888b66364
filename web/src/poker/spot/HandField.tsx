import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Answer } from "../../state/ask";
import { RangeEditor } from "../range/RangeEditor";
import { Reading } from "../range/Reading";
import { type Typed, useRange } from "../range/useRange";
import { HandInput } from "./HandInput";
import { inDeck, unread, useReading } from "./reading";

/** Pass a change's gesture on to `setQuestion`, so that a stroke is undone as one. */
interface Props extends Omit<Typed, "known"> {
  board?: string;
  dead?: string;
  /** Cards in other hands. They block this range, as the board and dead cards do. */
  used?: readonly string[];
  error?: string;
  /** Counting a wide Omaha range is slow, so it waits for this answer. */
  after?: Answer<unknown>;
  aside?: ComponentChildren;
}

/** A hand or a range: cards to pick, text to type, and the range editor folded beneath. */
export function HandField(props: Props) {
  const { text, game, board = "", dead = "", used = [] } = props;
  const [editing, setEditing] = useState(false);
  const table = useReading({ game, players: [text], board, dead });
  const known = inDeck([...table.board, ...table.dead, ...used], game);
  const range = useRange({ ...props, known }, editing ? undefined : props.after);
  return (
    <div class="stack tight hand-field">
      <HandInput
        {...props}
        {...{ range, editing }}
        holding={table.players[0] ?? unread(text, game)}
        onEdit={() => setEditing(!editing)}
      />
      {editing ? <RangeEditor {...range} /> : <Reading {...range} />}
    </div>
  );
}

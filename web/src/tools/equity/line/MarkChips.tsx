import { Chip, capitalised, type GameName, Icon } from "../../../ui";
import type { Marks } from "./marks";
import { marksByWords } from "./words";

interface Props<G extends string> {
  marks: Marks<G>;
  game: GameName;
  /** What their group is called. */
  of: string;
  onRemove(gone: Marks<G>): void;
}

/** A group's marks, each of which a press removes. */
export function MarkChips<G extends string>({ marks, game, of, onRemove }: Props<G>) {
  function remove({ currentTarget }: Event, gone: Marks<G>) {
    // The pressed button is about to go, and the keyboard's place must not go with it.
    (currentTarget as Element)
      .closest<HTMLElement>("[role=tabpanel]")
      ?.focus({ preventScroll: true });
    onRemove(gone);
  }

  return (
    <>
      {marksByWords(marks, game).map(({ words, marks }) => (
        <Chip
          key={words}
          aria-label={`Remove ${words} from ${of}`}
          onClick={(event) => remove(event, marks)}
        >
          {capitalised(words)}
          <Icon name="close" />
        </Chip>
      ))}
    </>
  );
}

import type { DecklistReply } from "../../../runtime/core";
import { Checkbox, Fold, plural, Select } from "../../../ui";
import { COMMANDER, copiesIn, DECK, type Moves, type Row } from "./list";

const LEFT_OUT = "left out";
const FEW = 4;

interface Props {
  rows: readonly Row[];
  onMove(moves: Moves): void;
}

/** Every card that was read, to tick in or out of the deck. */
export function Parts({ rows, onMove }: Props) {
  const inDeck = rows.filter(({ listed }) => listed === DECK);
  const apart = rows.filter(({ listed }) => listed !== DECK);
  const ticks = (rows: readonly Row[]) => (
    <div class="import-ticks">
      {rows.map(({ id, name, copies, listed, part }) => (
        <Checkbox
          key={id}
          label={`${copies} ${name}${listed === DECK ? "" : ` (${listed})`}`}
          value={part === DECK}
          onChange={(on) => onMove({ [id]: on ? DECK : listed === DECK ? LEFT_OUT : listed })}
        />
      ))}
    </div>
  );
  return (
    <>
      <Fold title={`Read as the deck: ${plural(inDeck.length, "name")}`}>{ticks(inDeck)}</Fold>
      {apart.length > 0 && (
        <Fold
          title={`Not shuffled in: ${plural(copiesIn(apart), "card")}. Tick one to add it`}
          open={apart.length <= FEW && apart.some((row) => row.listed !== COMMANDER)}
        >
          {ticks(apart)}
        </Fold>
      )}
    </>
  );
}

/** Many programs do not say which card is the commander, so it can be chosen. */
export function Commanders({ rows, onMove, reply }: Props & { reply: DecklistReply }) {
  const leading = rows.filter(({ part }) => part === COMMANDER);
  const offered = rows.filter(
    ({ name, part }) => part === COMMANDER || reply.may_lead.includes(name),
  );
  // Where the list did not label its commander, it may not have labelled a partner either.
  const unlabelled = leading.every(({ listed }) => listed === DECK) || reply.commander_guessed;
  const places = leading.length < 2 && unlabelled ? [...leading, undefined] : leading;
  const choices = places.map((row, place) => (
    <Select
      key={place}
      label={place === 0 ? "Commander" : "Second commander"}
      value={row?.id ?? ""}
      prompt="None"
      options={offered.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => onMove({ ...(row && { [row.id]: DECK }), ...(id && { [id]: COMMANDER }) })}
    />
  ));
  return <div class="import-commanders">{choices}</div>;
}

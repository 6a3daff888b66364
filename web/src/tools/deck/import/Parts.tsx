import type { DecklistReply } from "../../../runtime/core";
import { Checkbox, Fold, plural, Select } from "../../../ui";
import { COMMANDER, DECK, type Moves, type Row } from "./rows";

const FEW = 4;

interface Props {
  rows: readonly Row[];
  onMove(moves: Moves): void;
}

/** Every card that was read, to tick in or out of the deck. */
export function Parts({ rows, onMove }: Props) {
  const inDeck = rows.filter(({ part }) => part === DECK);
  const apart = rows.filter(({ part }) => part !== DECK);
  const copiesApart = apart.reduce((sum, { copies }) => sum + copies, 0);
  const ticks = (rows: readonly Row[]) => (
    <div class="import-ticks">
      {rows.map(({ id, name, copies, part, listed, place }) => (
        <Checkbox
          key={id}
          label={`${copies} ${name}${part === DECK ? "" : ` (${part})`}`}
          value={place === DECK}
          onChange={(on) => onMove({ [id]: on ? DECK : listed === DECK ? null : listed })}
        />
      ))}
    </div>
  );
  return (
    <>
      <Fold title={`Read as the deck: ${plural(inDeck.length, "name")}`}>{ticks(inDeck)}</Fold>
      {apart.length > 0 && (
        <Fold
          title={`Not shuffled in: ${plural(copiesApart, "card")}. Tick one to add it`}
          open={apart.length <= FEW && apart.some((row) => row.part !== COMMANDER)}
        >
          {ticks(apart)}
        </Fold>
      )}
    </>
  );
}

/** Many programs do not say which card is the commander, so it can be chosen. */
export function Commanders({ rows, onMove, reply }: Props & { reply: DecklistReply }) {
  const leading = rows.filter(({ place }) => place === COMMANDER);
  const offered = rows.filter(
    ({ name, place }) => place === COMMANDER || reply.may_lead.includes(name),
  );
  // Where the list did not label its commander, it may not have labelled a partner either.
  const unlabelled = leading.every(({ listed }) => listed === DECK) || reply.commander_guessed;
  const slots = leading.length < 2 && unlabelled ? [...leading, undefined] : leading;
  const choices = slots.map((row, slot) => (
    <Select
      key={slot}
      label={slot === 0 ? "Commander" : "Second commander"}
      value={row?.id ?? ""}
      prompt="None"
      options={offered.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => onMove({ ...(row && { [row.id]: DECK }), ...(id && { [id]: COMMANDER }) })}
    />
  ));
  return <div class="import-commanders">{choices}</div>;
}

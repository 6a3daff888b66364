import type { VerdictReply } from "../../runtime/core";
import { Chip, Notices } from "../../ui";
import { callInChips, callInPrizes, priceRow, shoveInChips, shoveInPrizes } from "./arithmetic";
import { gainUnit, PlayGrid, playTitle } from "./PlayGrid";
import { PotsReport } from "./PotsReport";
import { Sums } from "./Sums";

/** The figures behind a headline. Those in prizes come first, as the verdict rests on them. */
export function VerdictFigures({ reply, currency }: { reply: VerdictReply; currency: string }) {
  const { call, shove, price, counted, prize_gains: prizeGains } = reply;
  const names = reply.players.map(({ name }) => name);
  if (reply.solved) {
    const { range, classes, cell, big_blind, notes } = reply.solved;
    const unit = gainUnit(counted === "prizes", big_blind);
    const title = `At its best, ${playTitle(names[0] ?? "", range)}`;
    return (
      <>
        <PlayGrid {...{ title, range, classes, unit }} start={cell ?? undefined} />
        <Notices notes={notes} />
      </>
    );
  }
  const isCash = counted === "chips";
  const pots = names.length > 2 && call ? call : reply.pots;
  return (
    <>
      {call && <Sums items={callInPrizes(call)} />}
      {call && <Sums items={callInChips(call, currency, isCash)} />}
      {shove && <Sums items={shoveInPrizes(shove)} />}
      {shove && <Sums items={shoveInChips(shove, currency, isCash, names[1])} />}
      {price && <Sums items={priceRow(price, { currency })} />}
      {pots && <PotsReport reply={pots} {...{ names, currency, prizeGains }} />}
    </>
  );
}

interface BehindProps<Key> {
  label: string;
  players: readonly { key: Key; name: string; calls: boolean }[];
  onToggle(key: Key, calls: boolean): void;
}

/** Which of the players behind are taken to call. */
export function Behind<Key extends string | number>({
  label,
  players,
  onToggle,
}: BehindProps<Key>) {
  if (players.length === 0) return null;
  return (
    <fieldset class="field no-picture">
      <legend class="field-head">{label}</legend>
      <div class="row">
        {players.map(({ key, name, calls }) => (
          <Chip key={key} pressed={calls} onClick={() => onToggle(key, !calls)}>
            {name}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

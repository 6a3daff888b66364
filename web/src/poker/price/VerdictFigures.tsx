import type { VerdictReply } from "../../runtime/core";
import { Chip, Notices } from "../../ui";
import { CallFigures } from "./CallFigures";
import { gainUnit, PlayGrid, playTitle } from "./PlayGrid";
import { PotsReport } from "./PotsReport";
import { PriceFigures } from "./PriceFigures";
import { ShoveFigures } from "./ShoveFigures";

/** The figures behind a headline. */
export function VerdictFigures({ reply, currency }: { reply: VerdictReply; currency: string }) {
  const { call, shove, pots, price, counted, prize_gains: prizeGains } = reply;
  const names = reply.players.map(({ name }) => name);
  const inChips = counted !== "chips";
  if (call) return <CallFigures reply={call} {...{ names, currency, inChips }} />;
  if (shove)
    return <ShoveFigures reply={shove} opponent={names[1] ?? ""} {...{ currency, inChips }} />;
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
  if (pots) return <PotsReport reply={pots} {...{ names, currency, prizeGains }} />;
  return price ? <PriceFigures {...{ price, currency }} /> : null;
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

import { classOf, FIVE_CARD_HANDS } from "../../../poker/classes/names";
import type { Cell } from "../../../poker/range/cells";
import { RangeGrid } from "../../../poker/range/RangeGrid";
import { playerName } from "../../../poker/spot/spot";
import { count, type GameName, percent, plural } from "../../../ui";
import type { Holding, HoldingsReply } from "./useHoldings";

interface GridProps {
  reply: HoldingsReply;
  pointed: string | undefined;
  seat: number;
  game: GameName;
}

/** The range on the grid, with the class pointed at lit, or else the ticked hands. */
export function LitGrid({ reply, pointed, seat, game }: GridProps) {
  const live = new Set(FIVE_CARD_HANDS.flatMap((name) => reply.classes[name]?.combos ?? []));
  const lit = new Set(litHolding(reply, pointed)?.combos ?? live);

  function look({ combos }: Cell) {
    const inRange = combos.filter((combo) => live.has(combo)).length;
    const on = combos.filter((combo) => lit.has(combo)).length;
    if (inRange === 0) return { fill: 0, dim: true, says: "not in the range, or blocked" };
    const says = `${on} of ${plural(inRange, "combo")} lit`;
    return on ? { fill: on / inRange, figure: `${on}`, says } : { fill: 1, dim: true, says };
  }

  return (
    <>
      <RangeGrid label={`The lit hands of ${playerName(seat)}'s range`} game={game} look={look} />
      <p class="small inside-caption">{litInWords(reply, pointed)}</p>
    </>
  );
}

function litHolding(reply: HoldingsReply, pointed: string | undefined): Holding | undefined {
  return pointed ? reply.classes[pointed] : reply.matching;
}

export function litInWords(reply: HoldingsReply, pointed: string | undefined): string {
  const held = litHolding(reply, pointed);
  if (!held) return `The whole range: ${plural(reply.weight, "combo")}`;
  const title = pointed ? classOf(pointed).label : "Ticked";
  return `${title}: ${count(held.weight)} of ${plural(reply.weight, "combo")}, ${percent(held.share)}`;
}

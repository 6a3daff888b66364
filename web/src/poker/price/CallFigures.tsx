import type { CallInPrizes, CallReply } from "../../runtime/core";
import { percent } from "../../ui";
import { money, signed } from "./amounts";
import { PotsReport, takings } from "./PotsReport";
import { PriceFigures } from "./PriceFigures";
import { Sums } from "./Sums";
import { needed, overChips } from "./words";

interface Props {
  reply: CallReply;
  names: readonly string[];
  currency?: string | undefined;
  /** Whether chips are not all that is played for. */
  inChips: boolean;
}

export function CallFigures({ reply, names, currency, inChips }: Props) {
  const { price, caller, pots } = reply;
  const isRange = Boolean(reply.by_hand) || reply.verdict === "unjudged";
  const back = money(reply.players[caller]?.chips ?? 0, currency);
  const equity = {
    label:
      pots.filter(({ players }) => players.includes(caller)).length > 1
        ? "Share of the pots"
        : "Equity",
    working: [
      ...takings(reply, caller, currency),
      `${back} ÷ ${money(price.final_pot, currency)} = ${percent(price.equity ?? 0)}`,
    ],
  };
  return (
    <>
      {reply.in_prizes && <InPrizes found={reply.in_prizes} {...{ reply, isRange }} />}
      <PriceFigures
        rake={reply.rake}
        {...{ price, currency, equity }}
        implied={!reply.final && !isRange && !inChips}
        gainLabel={isRange ? "If every hand calls" : inChips ? "Gain in chips" : undefined}
      />
      {reply.players.length > 2 && <PotsReport {...{ reply, names, currency }} />}
    </>
  );
}

function InPrizes(props: { found: CallInPrizes; reply: CallReply; isRange: boolean }) {
  const { gain, margin, called, folded, won, lost, break_even, extra_equity } = props.found;
  const { equity = 0, break_even: inChips } = props.reply.price;
  return (
    <Sums
      items={[
        {
          label: props.isRange ? "In prizes, if every hand calls" : "Gain in prizes",
          value: signed(gain, margin),
          note: "over folding",
          working: [
            `By ICM, with any bounties, the stack is worth ${money(won)} after a win and ${money(lost)} after a loss.`,
            `${money(called)} on average after a call − ${money(folded)} after a fold = ${signed(gain)}`,
          ],
        },
        break_even !== null && {
          label: "Equity needed for prizes",
          value: needed(break_even),
          note: overChips(break_even, extra_equity),
          working: [
            `All the equity is worth ${money(won)} − ${money(lost)} = ${money(won - lost)} in prizes.`,
            `${percent(equity)} − (${signed(gain)} ÷ ${money(won - lost)}) = ${needed(break_even)}`,
            `For chips alone, ${percent(inChips)} is enough.`,
          ],
        },
      ]}
    />
  );
}

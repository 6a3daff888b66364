import { money, PriceReport, usePrice } from "../../poker/price/PriceReport";
import { EquityResult } from "../../poker/spot/EquityResult";
import type { EquityReply } from "../../poker/spot/reply";
import { SPOT_CODEC } from "../../poker/spot/spot";
import { forumText } from "../../poker/spot/words";
import { Actions } from "../../sharing/Actions";
import type { Answer } from "../../state/ask";
import { linkTo } from "../../state/link";
import { Result } from "../../state/Result";
import { Notice } from "../../ui";
import type { Moment } from "./moment";

interface Props {
  moment: Moment;
  currency: string;
  answer: Answer<EquityReply>;
}

/** The equity at a moment of the hand, and the price of the bet that is faced. */
export function Verdict({ moment: { live, decision, spot }, currency, answer }: Props) {
  const names = live.map(({ name }) => name);
  const stakes = decision && { pot: decision.price.pot, bet: decision.price.bet };
  const caller = decision ? names.indexOf(decision.player) : 0;
  const price = usePrice(stakes, answer, caller);
  // The equity tool opens on the price for its first player.
  const players = [...spot.players.slice(caller), ...spot.players.slice(0, caller)];
  return (
    <>
      <EquityResult answer={answer} names={names} />
      {decision && (price.last || answer.final) && (
        <div class="stack history-price">
          <h3>
            {decision.player} has {money(decision.price.bet, currency)} to call
          </h3>
          <Result answer={price}>
            {(reply, request) => (
              <PriceReport price={reply} caller={decision.player} {...{ request, currency }} />
            )}
          </Result>
          {decision.price.side_pot > 0 && (
            <Notice>
              After a call, {money(decision.price.side_pot, currency)} is in a side pot with fewer
              opponents. The call is worth at least what is shown.
            </Notice>
          )}
        </div>
      )}
      <p class="unless-locked">
        <a href={linkTo("equity", SPOT_CODEC.write({ ...spot, players }))}>
          Open in the equity tool
        </a>
      </p>
      <Actions text={() => answer.reply && forumText(spot, answer.reply)} />
    </>
  );
}

import { Result } from "../../state/Result";
import { Inputs, NumberField, readNumber } from "../../ui";
import { playerName } from "../spot/spot";
import type { ViewProps } from "../spot/view";
import { PriceReport, priceSummary, usePrice } from "./PriceReport";

const EXAMPLE = { pot: "100", bet: "50" };

export function PotOdds({ spot, answer, player, onChange }: ViewProps) {
  const [pot, bet] = [spot.pot.trim() || EXAMPLE.pot, spot.bet.trim() || EXAMPLE.bet];
  const price = usePrice({ pot: amount(pot), bet: amount(bet) }, answer, player);
  return (
    <>
      <Inputs>
        <div class="ahead-amounts">
          <NumberField
            label="Pot before the bet"
            value={spot.pot}
            placeholder={EXAMPLE.pot}
            error={price.errorFor("pot")}
            onChange={(text) => onChange({ pot: text })}
          />
          <NumberField
            label="Bet to call"
            value={spot.bet}
            placeholder={EXAMPLE.bet}
            error={price.errorFor("bet")}
            onChange={(text) => onChange({ bet: text })}
          />
        </div>
      </Inputs>
      <Result answer={price} fields={["pot", "bet"]} announce={priceSummary}>
        {(reply, request) => (
          <PriceReport price={reply} request={request} caller={playerName(player)} />
        )}
      </Result>
    </>
  );
}

/** People write money with its sign, or in big blinds. */
export function amount(text: string): number | string | undefined {
  const number = readNumber(text.trim().replace(/^\p{Sc}|(\p{Sc}|bb)$/giu, ""));
  return typeof number === "number" || !text.trim() ? number : text;
}

import { money } from "../../poker/price";
import { PriceFigures } from "../../poker/price/PriceFigures";
import { useAsk } from "../../state/ask";
import { linkTo } from "../../state/link";
import { readNumber } from "../../ui";
import { Decision } from "./Decision";
import type { DrillProps } from "./drill";

const EQUITY = {
  label: "Equity",
  working: ["Your share of the pot over every way to finish the board."],
};

export function CallDrill(props: DrillProps) {
  const { game, street, seed } = props.question;
  const answer = useAsk({ ask: "practice_call", game, street, seed: readNumber(seed) });
  return (
    <Decision
      {...props}
      intro="Both hands are face up. Does the pot pay enough?"
      move={["Call", "calling"]}
      answer={answer}
      story={({ pot, bet }) =>
        `The pot is ${money(pot)} big blinds, and your opponent goes all in for ${money(bet)}.`
      }
    >
      {({ hand, against, board, pot, bet, price }) => {
        const link = { game, p: [hand, against], board: board || undefined, pot, bet };
        return (
          <>
            <PriceFigures price={price} equity={EQUITY} implied={false} />
            <p>
              <a href={linkTo("equity", { ...link, stack: ["", `${bet}`] })}>
                Open in the equity tool
              </a>
            </p>
          </>
        );
      }}
    </Decision>
  );
}

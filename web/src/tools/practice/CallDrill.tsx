import { NO_HAND } from "../../poker/hand/hand";
import { studyLink } from "../../poker/hand/link";
import { money } from "../../poker/price/amounts";
import { priceRow } from "../../poker/price/arithmetic";
import { Sums } from "../../poker/price/Sums";
import { useAsk } from "../../state/ask";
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
        const actions = [{ street: "", seat: 1, move: "bet", size: `${bet}` } as const];
        const whole = {
          ...NO_HAND,
          names: ["Hero", "Villain"],
          stacks: ["", `${bet}`],
          pot: `${pot}`,
          actions,
        };
        return (
          <>
            <Sums items={priceRow(price, { equity: EQUITY })} />
            <p>
              <a href={studyLink({ game, players: [hand, against], board }, whole)}>
                Study this spot
              </a>
            </p>
          </>
        );
      }}
    </Decision>
  );
}

import { PlayGrid } from "../../poker/price/PlayGrid";
import { LIST } from "../../poker/price/words";
import type { PracticeShoveReply } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import { linkTo } from "../../state/link";
import { percent, readNumber } from "../../ui";
import { Decision } from "./Decision";
import type { DrillProps } from "./drill";

function story({ positions, range, stack, big_blind_ante }: PracticeShoveReply): string {
  const ante = big_blind_ante ? "the big blind antes 1" : "there is no ante";
  const behind = positions.slice(range.seat + 1);
  const action = range.against === null ? "first in" : `and ${positions[range.against]} has shoved`;
  const waiting = behind.length > 0 ? `, with ${LIST.format(behind)} to act` : "";
  return `Everyone has ${stack} big blinds, and ${ante}. You are ${positions[range.seat]}, ${action}${waiting}.`;
}

export function ShoveDrill(props: DrillProps) {
  const calling = props.question.drill === "defend";
  const answer = useAsk({ ask: "practice_shove", calling, seed: readNumber(props.question.seed) });
  return (
    <Decision
      {...props}
      intro="Short stacks, for chips. The others play the push/fold equilibrium."
      move={calling ? ["Call", "calling"] : ["Shove", "shoving"]}
      answer={answer}
      story={story}
    >
      {({ range, classes, cell, positions, stack, big_blind_ante }) => {
        const ante = big_blind_ante ? { ante: big_blind_ante, posts: "bb" } : {};
        const table = { view: "pushfold", stack: positions.map(() => `${stack}`), ...ante };
        return (
          <>
            <PlayGrid
              title={`${positions[range.seat]} ${calling ? "calls with" : "shoves"} ${percent(range.share)}`}
              unit={{ size: 1, name: "big blinds" }}
              start={cell}
              {...{ range, classes }}
            />
            <p>
              <a href={linkTo("tournament", table)}>Open in the tournament tool</a>
            </p>
          </>
        );
      }}
    </Decision>
  );
}

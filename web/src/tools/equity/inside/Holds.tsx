import { Result } from "../../../state/Result";
import { Button, Inputs } from "../../../ui";
import { dealAtRandom } from "../inputs/BoardField";
import type { Parts } from "../parts";
import { HoldsTable } from "./HoldsTable";
import "./inside.css";

/** What each player holds on this board, side by side. */
export function Holds(parts: Parts) {
  const { answer, holds, board } = parts.study;
  if (answer.error) return <p class="muted">Mend the spot to see what each range holds.</p>;
  if (board.length === 0) return <NoBoard {...parts} />;
  if (!holds.last?.reply.length) return <Result answer={holds} />;
  return <HoldsTable {...parts} held={holds.last.reply} />;
}

function NoBoard({ study }: Parts) {
  if (study.dealt !== "preflop") return <p class="muted">Classes of hands begin on the flop.</p>;
  return (
    <Inputs>
      <p class="muted">
        Pick a flop, or type one such as <code>K72r</code>, to see what each range holds on it.
      </p>
      <Button onClick={() => dealAtRandom(study, "flop")}>Deal a flop</Button>
    </Inputs>
  );
}

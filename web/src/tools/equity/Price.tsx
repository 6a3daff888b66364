import { BetFields, ChipsView } from "../../poker/price";
import { isCarried } from "../../poker/price/bets";
import { cellsOf } from "../../poker/range/cells";
import { RangeGrid } from "../../poker/range/RangeGrid";
import { askOnce, isError } from "../../state/ask";
import { undoable } from "../../state/undo";
import { Inputs, toast } from "../../ui";
import { painted } from "./line/marking";
import type { Parts } from "./parts";

/** Calls, shoves and pots. Where no seat's grid is beside it, it has the gains on its own. */
export function Price({ study, bench, chips }: Parts) {
  const { game, names, question } = study;
  const alone = !bench.open || bench.narrow;

  /** The hands that lose are folded at this decision, and the starting range stays. */
  async function onTake(seat: number, text: string) {
    if (!study.twoCards) {
      const line = question.line.filter((step) => step.seat !== seat);
      const actions = question.actions.map((one) =>
        one.seat === seat ? { ...one, hands: "" } : one,
      );
      study.change({ players: question.players.with(seat, text), line, actions });
    } else {
      const reply = await askOnce({ ask: "range", text, game, detail: ["weights"] });
      if (isError(reply)) return toast(reply.error.message);
      const priced = cellsOf(game).filter((cell) => !chips.gains?.look(cell).dim);
      const losing = priced.flatMap(({ combos }) => combos.filter((one) => !reply.weights?.[one]));
      const fold = { group: "fold", weight: 100 } as const;
      study.mark(study.placeOf(seat), (marks) => painted(marks, game, losing, fold), {});
    }
    undoable(`${names[seat]} goes on with the hands that gain.`);
  }

  return (
    <>
      {(!bench.open || (question.actions.length > 0 && !isCarried(chips.on))) && (
        <Inputs>
          <BetFields chips={chips} />
        </Inputs>
      )}
      <ChipsView {...{ chips, onTake }}>
        {chips.gains && (alone || (names.length > 2 && chips.gains.seat !== bench.seat)) && (
          <>
            <RangeGrid label="Each hand's gain" game={game} look={chips.gains.look} />
            {chips.gains.legend}
          </>
        )}
      </ChipsView>
    </>
  );
}

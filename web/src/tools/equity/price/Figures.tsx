import { VerdictFigures } from "../../../poker/price/VerdictFigures";
import { cellsOf } from "../../../poker/range/cells";
import { RangeGrid } from "../../../poker/range/RangeGrid";
import { askOnce, isError } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { undoable } from "../../../state/undo";
import { toast } from "../../../ui";
import { painted } from "../line/marking";
import type { Parts } from "../parts";
import { GainingHands } from "./GainingHands";

const HINT = "Give a pot and a bet for the price of a call, or every stack for an all-in.";

/** The figures behind the headline. Where no seat's grid is beside them, they have the gains too. */
export function Figures({ study, bench, chips: { answer, gains, notes, hero: seat } }: Parts) {
  const { game, names, question } = study;
  const alone = !bench.open || bench.narrow;

  /** The hands that lose are folded at this decision, and the starting range stays. */
  async function onTake(text: string) {
    if (!study.twoCards) {
      const line = question.line.filter((step) => step.seat !== seat);
      const actions = question.actions.map((one) =>
        one.seat === seat ? { ...one, hands: "" } : one,
      );
      study.change({ players: question.players.with(seat, text), line, actions });
    } else {
      const reply = await askOnce({ ask: "range", text, game, detail: ["weights"] });
      if (isError(reply)) return toast(reply.error.message);
      const priced = cellsOf(game).filter((cell) => !gains?.look(cell).dim);
      const losing = priced.flatMap(({ combos }) => combos.filter((one) => !reply.weights?.[one]));
      const fold = { group: "fold", weight: 100 } as const;
      study.mark(study.placeOf(seat), (marks) => painted(marks, game, losing, fold), {});
    }
    undoable(`${names[seat]} goes on with the hands that gain.`);
  }

  const { call, shove, solved, pots, price, wanted } = answer.last?.reply ?? {};
  if (answer.last ? !(call ?? shove ?? solved ?? pots ?? price) : !answer.busy && !answer.failure) {
    // The headline has an error, and whatever is still wanted.
    return answer.error || wanted ? null : <p class="muted small">{HINT}</p>;
  }
  const hands = (call ?? shove)?.by_hand;
  return (
    <Result answer={answer}>
      {(reply) => (
        <>
          <VerdictFigures reply={reply} currency={question.currency} />
          {gains && (alone || (names.length > 2 && gains.seat !== bench.seat)) && (
            <>
              <RangeGrid label="Each hand's gain" game={game} look={gains.look} />
              {gains.legend}
            </>
          )}
          {hands && <GainingHands {...{ hands, onTake }} />}
          {notes.map((note) => (
            <p key={note} class="muted small">
              {note}
            </p>
          ))}
        </>
      )}
    </Result>
  );
}

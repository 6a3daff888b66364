import type { CopiesReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import {
  BigFigure,
  Inputs,
  LineChart,
  NumberField,
  percent,
  plural,
  quote,
  readNumber,
  Select,
} from "../../../ui";
import { useFurther, useGoal } from "../context";
import { ADVICE_TRIALS, question } from "../question/request";
import { distinctTags, tagChoice, tagsIn, usefulCards } from "../question/tags";
import { turnInWords } from "../question/words";
import { point, withMargin } from "../values";

const USUAL_TARGET = "90";

export function CopiesNeeded() {
  const { lab, change, field, goal } = useGoal();
  const names = usefulCards(lab.cards, goal.ways).map((card) => card.name);
  const known = distinctTags([...tagsIn(goal.ways), ...names]);
  const tag = lab.of.tag || (tagsIn(goal.ways).at(-1) ?? "");
  const typed = readNumber((lab.target || USUAL_TARGET).replace("%", ""));
  const valid = typeof typed === "number" && typed >= 0 && typed <= 100;
  const target = valid ? Number((typed / 100).toPrecision(12)) : "";
  const request = {
    ask: "deck_copies",
    ...question(lab, goal),
    tag,
    target,
    trials: ADVICE_TRIALS,
  } as const;
  const answer = useFurther(valid ? request : null);
  // Until the search ends, no number found is not yet no number at all.
  const searching = answer.busy && answer.last?.reply.needed === null;
  return (
    <>
      <Inputs>
        <div class="pair deck-pair deck-narrow">
          <Select
            label="Copies of"
            {...tagChoice(known, tag)}
            onChange={(tag) => change({ of: { tag } })}
            error={answer.errorFor("tag")}
          />
          <NumberField
            label="Target chance, %"
            {...field("target")}
            placeholder={USUAL_TARGET}
            error={valid ? undefined : `${quote(lab.target)} is not a percentage. Use 0 to 100.`}
          />
        </div>
      </Inputs>
      <Result answer={answer} fields={["tag"]} announce={(reply) => `${verdict(reply)} of ${tag}.`}>
        {(reply, asked) => (
          <>
            <BigFigure
              value={searching ? "Searching…" : verdict(reply)}
              label={`of ${asked.tag} ${reply.needed === null && !searching ? "reaches" : "for"} ${percent(Number(asked.target))} ${turnInWords(goal.turn)}`}
              note={`The deck has ${reply.now}. ${best(reply)}`}
            />
            <LineChart
              title={`The chance of the goal by copies of ${asked.tag}`}
              xLabel="Copies"
              markX={reply.now}
              markY={Number(asked.target)}
              series={[
                {
                  name: "Chance of the goal",
                  points: reply.table.map((row) => point(row.copies, row.probability)),
                },
              ]}
            />
            <p class="fine-print">
              {`${reply.assumptions} Copies trade places with cards that the goal does not use.`}
            </p>
          </>
        )}
      </Result>
    </>
  );
}

function verdict({ needed, complete }: CopiesReply): string {
  if (needed === null) return complete ? "No number" : "No number tried";
  return plural(needed, "copy", "copies");
}

function best({ table, needed }: CopiesReply): string {
  const [top] = table.toSorted((a, b) => b.probability.float - a.probability.float);
  if (!top) return "";
  const chance = withMargin(top.probability);
  return needed === null
    ? `The best is ${chance}, with ${top.copies}.`
    : `With ${top.copies} the chance is ${chance}.`;
}

import { heldCards } from "../../../poker/spot/reading";
import { METHODS } from "../../../poker/spot/spot";
import { CardsField, Fold, mode, NumberField, Segmented } from "../../../ui";
import type { Study } from "../study";

const OPTION_FIELDS = ["dead", "method", "trials", "seed"];
/** The request keys whose errors show beside the tool's inputs. */
export const SPOT_FIELDS = ["game", "players", "board", ...OPTION_FIELDS];

const METHOD_HINTS = {
  auto: "Exact where that is quick, and simulated otherwise.",
  exact: "Counts every deal, unless that would take too long.",
  simulate: "Deals at random, and gives the margin of error.",
};

export function Options({ study: { question, change, answer, reading } }: { study: Study }) {
  const { game, dead, trials, seed, method } = question;
  const inUse = Boolean(dead || trials || seed) || method !== "auto";
  const faulty = OPTION_FIELDS.some((field) => answer.errorFor(field));
  const bind = (key: "dead" | "trials" | "seed") => ({
    value: question[key],
    error: answer.errorFor(key),
    onChange: (text: string) => change({ [key]: text }),
  });
  if (mode.value.locked && !inUse) return null;
  return (
    <Fold title="Dead cards and method" open={inUse} forced={faulty}>
      <CardsField
        label="Dead cards"
        placeholder="None"
        slots={52}
        growing
        cards={reading.dead.length ? reading.dead : undefined}
        game={game}
        used={[...heldCards(reading), ...reading.board]}
        {...bind("dead")}
      />
      <Segmented
        label="Method"
        value={method}
        options={METHODS}
        hint={METHOD_HINTS[method]}
        error={answer.errorFor("method")}
        onChange={(method) => change({ method })}
      />
      {method !== "exact" && (
        <div class="pair">
          <NumberField label="Trials" placeholder="Until ± 0.05" {...bind("trials")} />
          <NumberField label="Seed" placeholder="Random" {...bind("seed")} />
        </div>
      )}
    </Fold>
  );
}

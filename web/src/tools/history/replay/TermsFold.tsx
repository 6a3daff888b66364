import type { Hand } from "../../../poker/hand/hand";
import { TERMS, Terms } from "../../../poker/price/Terms";
import type { Answer } from "../../../state/ask";
import { Fold, Inputs, mode, TextField } from "../../../ui";
import type { Asking } from "../question";

interface Props extends Asking {
  hand: Hand;
  errorAt: Answer<unknown>["errorFor"];
  /** A verdict waits for them. */
  areWanted?: boolean;
}

/** What the user may add to a history: its rake, or its prizes. */
export function TermsFold({ hand, question, errorAt, areWanted, onChange }: Props) {
  if (mode.value.compact) return null;
  const add = (change: Partial<Hand>) => onChange({ terms: { ...question.terms, ...change } });
  return (
    <Fold
      title={hand.tournament ? "Prizes and other tables" : "Rake"}
      forced={areWanted || TERMS.some((field) => errorAt(field))}
    >
      <Terms {...{ hand, errorAt }} seats={hand.names.length} onChange={add} />
      {hand.bounties.includes("?") && (
        <Inputs>
          <TextField
            label="Bounty on each player"
            inputMode="decimal"
            value={hand.other_bounty}
            error={errorAt("bounties", 0) ?? errorAt("other_bounty")}
            onChange={(text) => add({ other_bounty: text })}
          />
        </Inputs>
      )}
    </Fold>
  );
}

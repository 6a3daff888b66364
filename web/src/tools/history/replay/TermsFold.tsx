import type { Hand } from "../../../poker/hand/hand";
import { TERMS, Terms } from "../../../poker/price/Terms";
import type { Answer } from "../../../state/ask";
import { Fold } from "../../../ui";
import { mode } from "../../../ui/mode";
import type { Change, Question } from "../question";

interface Props {
  hand: Hand;
  question: Question;
  errorAt: Answer<unknown>["errorFor"];
  onChange: Change;
}

/** What the user may add to a history: its rake, or its prizes. */
export function TermsFold({ hand, question, errorAt, onChange }: Props) {
  if (mode.value.compact) return null;
  return (
    <Fold
      title={hand.tournament ? "Prizes and other tables" : "Rake"}
      forced={TERMS.some((field) => errorAt(field))}
    >
      <Terms
        {...{ hand, errorAt }}
        seats={hand.names.length}
        onChange={(change) => onChange({ terms: { ...question.terms, ...change } })}
      />
    </Fold>
  );
}

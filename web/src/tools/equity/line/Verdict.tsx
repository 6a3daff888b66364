import { money } from "../../../poker/price/amounts";
import { chanceIn } from "../../../poker/spot/words";
import { percent } from "../../../ui";
import type { Parts } from "../parts";
import { ChipsHeadline } from "../price/ChipsHeadline";
import { Summary } from "../solver/Summary";
import type { Study } from "../study";
import { stepTitle } from "./words";

/** What the action on screen gains or needs. */
export function Verdict(parts: Parts) {
  const { study, solution } = parts;
  if (solution) return <Summary {...parts} solution={solution} />;
  return (
    <div class="stack tighter bench-verdict">
      <ChipsHeadline {...parts} />
      <OwnAction study={study} />
    </div>
  );
}

/** A bet or a check has no price to pay, so this gives the figures that it does have. */
function OwnAction({ study }: { study: Study }) {
  const { question, cursor, betting, answer } = study;
  const step = study.steps[cursor.at ?? -1];
  const played = step && study.playedAt(step);
  const reply = answer.last?.reply;
  const equity = step && reply?.players[step.seat]?.equity;
  if (!step || !played || !reply || equity === undefined || !betting.last) return null;
  if (played.folds_needed === null && played.move !== "check") return null;
  const pot = money(betting.last.reply.pot, question.currency);
  const inChips = question.tournament || question.prizes.length > 0 ? " in chips" : "";
  return (
    <p class={answer.reply && betting.reply ? "verdict" : "verdict stale"}>
      <strong>
        {stepTitle(study, step)} with {chanceIn(reply)(equity)} equity, in a pot of {pot}.
      </strong>{" "}
      {played.folds_needed !== null && (
        <span>
          As a pure bluff, it needs {percent(played.folds_needed)} folds{inChips}.
        </span>
      )}
    </p>
  );
}

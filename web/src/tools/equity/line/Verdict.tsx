import { NO_HAND } from "../../../poker/hand/hand";
import { ChipsHeadline, money, useChips } from "../../../poker/price";
import { chanceIn } from "../../../poker/spot/words";
import { percent } from "../../../ui";
import type { Bench } from "../bench/useBench";
import type { Parts } from "../parts";
import type { Question } from "../question";
import { Summary } from "../solver/Summary";
import type { Study } from "../study";
import { stepTitle } from "./words";

/** Prices the decision on screen, for every hand that reaches it. */
export function usePrice(study: Study, bench: Bench) {
  const { question, cursor, street, dealt, steps, betting, line } = study;
  const actions = steps.filter((step) => step.street === street && step.action !== undefined);
  const isWalked = question.actions.some((action) => action.street) && question.move === "call";
  const { to_act, choices } = betting.last?.reply ?? {};
  const owes = choices?.some(({ move }) => move === "call");
  const ended = owes ? question.actions.length : actions.at(cursor.start ? 0 : -1)?.action;
  const at = cursor.at ?? (isWalked ? (ended ?? null) : question.at);
  const seat = question.actions[at ?? -1]?.seat ?? (isWalked ? to_act : undefined) ?? question.hero;
  const reaching = line.reply?.seats[seat]?.reaching;
  const players = study.request.players.map((text, at) => (at === seat && reaching) || text);
  // A pot and a stack alone ask nothing, and neither does a street whose betting is over.
  const isAsked = isWalked
    ? cursor.at !== undefined || owes
    : actions.length > 0 || question.move !== "call";
  // A price rests on guesses that a solve replaces.
  const isWanted = !study.isSolved && (!bench.open || bench.view === "price" || isAsked);

  function onChange(change: Partial<Question>, gesture?: object) {
    const faced = actions.findLast(
      (one) => one.seat === change.hero && study.playedAt(one)?.faces_bet,
    );
    study.stayOn(street);
    study.change({ ...change, ...(isWalked && faced && { at: faced.action ?? null }) }, gesture);
  }

  return useChips({
    ...{ street, dealt, onChange },
    money: isWanted ? { ...question, at } : { ...question, ...NO_HAND },
    request: { ...study.request, players },
    answer: study.answer,
  });
}

/** What the action on screen gains or needs. */
export function Verdict(parts: Parts) {
  const { study, chips, solution } = parts;
  if (solution) return <Summary {...parts} solution={solution} />;
  return (
    <div class="stack tighter bench-verdict">
      <ChipsHeadline chips={chips} />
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

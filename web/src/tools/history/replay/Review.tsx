/** Review my hand: the solver's verdict on each of the hero's decisions. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { TERMS } from "../../../poker/price/Terms";
import { Verdict } from "../../../poker/price/Verdict";
import { Judged, JudgedList, lossText, type Units, verdictOf } from "../../../poker/solver/Judged";
import { solvedLink } from "../../../poker/solver/link";
import { SolveProgress } from "../../../poker/solver/SolveProgress";
import type { ReviewReply, ReviewSpotReply } from "../../../runtime/core";
import { Result, useMainReply } from "../../../state/Result";
import {
  announce,
  Button,
  Cards,
  capitalised,
  Inputs,
  LIST,
  Notice,
  plural,
  Segmented,
} from "../../../ui";
import { mode } from "../../../ui/mode";
import type { Change, Question } from "../question";
import { Sharing } from "./Sharing";
import { TermsFold } from "./TermsFold";
import { type Reviewed, type Start, useReview } from "./useReview";

interface Props {
  question: Question;
  /** The streets that it can start from. */
  streets: readonly Start[];
  onChange: Change;
}

export function Review({ question, streets, onChange }: Props) {
  const reviewed = useReview(question, streets);
  const { street, asked, spot, solver, review } = reviewed;
  const { plan, standing, state } = solver;
  const units = spot && standing && { currency: spot.hand.currency, unit: standing.unit };
  const made = review.reply;
  const headline = made && units && headlineOf(made, units, spot);
  const lines = made && units ? made.decisions.map((one) => verdictOf(one, units).says) : [];
  const final = state !== "running" && headline?.says;
  useMainReply(state === "running" ? undefined : review);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that opened it has gone, and on a phone the table fills the screen.
  useLayoutEffect(() => {
    if (!heading.current || mode.value.locked || !navigator.userActivation?.isActive) return;
    heading.current.focus({ preventScroll: true });
    const isLow = heading.current.getBoundingClientRect().top > innerHeight / 2;
    if (isLow && parent === window) heading.current.closest("section")?.scrollIntoView();
  }, []);
  useEffect(() => (final ? announce(final) : undefined), [final]);
  return (
    <>
      <div class="history-heading">
        <h3 class="history-moment" tabIndex={-1} ref={heading}>
          Review {spot && <Cards cards={spot.cards} size="small" />}
        </h3>
        <Button class="small unless-locked" onClick={() => onChange({ review: "" })}>
          Back to the replay
        </Button>
      </div>
      {headline && <Verdict {...headline} />}
      {spot && made && <p class="small">{restsOn(spot)}</p>}
      {!spot && <Result answer={asked}>{() => null}</Result>}
      <WhyLater {...{ reviewed, streets }} />
      {spot && <SolveProgress solver={solver} />}
      {!plan.errorFor("sizes") && (plan.error || plan.failure) && (
        <Result answer={plan} fields={TERMS}>
          {() => null}
        </Result>
      )}
      {(review.error || review.failure) && <Result answer={review}>{() => null}</Result>}
      {spot && made && units && <Decisions {...{ spot, made, units }} />}
      {made && solver.planned && (
        <p class="muted small">
          {!made.in_range &&
            "Your hand is outside your suggested range, so the other player does not expect it. "}
          The sizes are those that were really bet, and these. {solver.planned.tree}
        </p>
      )}
      {streets.length > 1 && !mode.value.locked && (
        <Inputs>
          <Segmented
            label="Start from"
            value={street}
            options={streets.map((value) => ({ value, label: capitalised(value) }))}
            onChange={(review) => onChange({ review })}
          />
        </Inputs>
      )}
      {spot && <TermsFold hand={spot.hand} errorAt={plan.errorFor} {...{ question, onChange }} />}
      <Sharing
        {...{ question, onChange }}
        says={headline && spot && [headline.says, ...lines, restsOn(spot)].join("\n")}
      />
    </>
  );
}

function headlineOf(
  { decisions, loss }: ReviewReply,
  units: Units,
  { street, hand }: ReviewSpotReply,
) {
  const count = (verdict: string) => decisions.filter((made) => made.verdict === verdict).length;
  const [mistakes, unclear] = [count("mistake"), count("unclear")];
  const judged = decisions.length - unclear;
  const price = unclear && judged ? `${plural(unclear, "more decision")} got no verdict.` : "";
  const from = street === "river" ? "On the river" : `From the ${street} on`;
  if (judged && hand.tournament && units.unit === "chips") {
    const found = mistakes ? `${lossText(loss, units)} lost` : "nothing lost";
    const says = `${from}, ${found}, counting chips alone.`;
    const wanted = "Prizes can reverse this. Give them below for a verdict.";
    return { verdict: "unjudged", says, price: `${price} ${wanted}` } as const;
  }
  if (!judged) return { verdict: "unjudged", says: "The solver has no verdict here." } as const;
  const says = mistakes
    ? `${from}, ${plural(mistakes, "mistake")} lost ${lossText(loss, units)}.`
    : `${from}, no mistake in ${plural(judged, "decision")}.`;
  return { verdict: mistakes ? "loses" : "gains", says, price } as const;
}

function restsOn({ ranges, street }: ReviewSpotReply): string {
  const named = LIST.format(ranges.map(({ player, name }) => `“${name}” for ${player}`));
  const narrowed = street === "flop" ? "" : `, narrowed by rule for the bets before the ${street}`;
  return `It rests on rough, model-written ranges for 100 big blinds: ${named}${narrowed}.`;
}

/** Why the review does not start on the flop, unless the user chose that. */
function WhyLater({ reviewed, streets }: { reviewed: Reviewed; streets: readonly Start[] }) {
  const { street, tooLarge, solver } = reviewed;
  if (solver.plan.errorFor("sizes")) {
    const later = street === streets.at(-1) ? "" : "start from a later street, or ";
    return (
      <Notice kind="error">
        This device has too little memory to solve the {street}. You can {later}open the link on a
        computer.
      </Notice>
    );
  }
  const why = tooLarge
    ? `This device has too little memory to solve the ${streets[0]}`
    : street === streets[0] && street !== "flop" && "More than two players saw the flop";
  return why ? (
    <Notice>
      {why}, so the review starts from the {street}.
    </Notice>
  ) : null;
}

function Decisions(props: { spot: ReviewSpotReply; made: ReviewReply; units: Units }) {
  const { spot, units } = props;
  const { starts, board, hand, street, cards } = spot;
  return (
    <JudgedList>
      {spot.moves.map(({ at, step, street: on }) => {
        const made = props.made.decisions.find(({ line }) => line.length === step);
        const href = solvedLink({ players: starts, board }, { ...hand, at }, { street, cards });
        return made ? (
          <Judged key={at} {...{ made, units, href }} />
        ) : (
          <li key={at} class="judged muted small">
            On the {on}, the solver's sizes leave no choice but your check.
          </li>
        );
      })}
    </JudgedList>
  );
}

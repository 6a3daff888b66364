/** Review my hand: the solver's verdict on each of the hero's decisions. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { studyLink } from "../../../poker/hand/link";
import { TERMS } from "../../../poker/price/Terms";
import { Verdict } from "../../../poker/price/Verdict";
import { Judged, JudgedList, lossText, type Units, verdictOf } from "../../../poker/solver/Judged";
import { solvedLink } from "../../../poker/solver/link";
import { SolveProgress } from "../../../poker/solver/SolveProgress";
import type { ReviewReply, ReviewSpotReply } from "../../../runtime/core";
import { Result, useAnnounced, useMainReply } from "../../../state/Result";
import {
  Button,
  Cards,
  capitalised,
  Inputs,
  LIST,
  mode,
  Notice,
  plural,
  Segmented,
} from "../../../ui";
import type { Asking } from "../question";
import { Sharing } from "./Sharing";
import { TermsFold } from "./TermsFold";
import { type Reviewed, type Start, useReview } from "./useReview";

/** It can start from any of `streets`. */
export function Review({ streets, ...asking }: Asking & { streets: readonly Start[] }) {
  const { question, onChange } = asking;
  const reviewed = useReview(question, streets);
  const { start, isFromAction, asked, spot, solver, review } = reviewed;
  const { plan, standing, state } = solver;
  const units = spot && standing && { currency: spot.hand.currency, unit: standing.unit };
  const made = review.reply;
  const headline = made && units && headlineOf(made, units, spot, isFromAction);
  const lines = made && units ? made.decisions.map((one) => verdictOf(one, units).says) : [];
  const wantsRake = state !== "running" && made?.decisions.some((one) => one.verdict === "rake");
  useAnnounced(state !== "running" && headline?.says);
  useMainReply(state === "running" ? undefined : review);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that began it has gone, and on a phone the table fills the screen.
  useLayoutEffect(() => {
    const wasPressed =
      navigator.userActivation?.isActive && document.activeElement === document.body;
    if (!heading.current || mode.value.locked || !wasPressed) return;
    heading.current.focus({ preventScroll: true });
    const { top } = heading.current.getBoundingClientRect();
    const isAway = top < 0 || top > innerHeight / 2;
    if (isAway && parent === window) heading.current.closest("section")?.scrollIntoView();
  }, [question.review]);

  return (
    <>
      <div class="row spread">
        <h3 class="history-moment" tabIndex={-1} ref={heading}>
          Review {spot && <Cards cards={spot.cards} size="small" />}
        </h3>
        <Button class="small unless-locked" onClick={() => onChange({ review: "" })}>
          Back to the replay
        </Button>
      </div>
      {headline && <Verdict {...headline} />}
      {spot && made && <p class="small">{restsOn(spot, isFromAction)}</p>}
      {!spot && <Result answer={asked} />}
      <WhyLater {...reviewed} />
      {spot && <SolveProgress solver={solver} />}
      {!plan.errorFor("sizes") && (plan.error || plan.failure) && (
        <Result answer={plan} fields={TERMS} />
      )}
      {(review.error || review.failure) && <Result answer={review} />}
      {spot && made && units && <Decisions {...asking} {...{ spot, made, units }} />}
      {made && solver.planned && (
        <p class="muted small">
          {!made.in_range &&
            "Your hand is outside your suggested range, so the other player does not expect it. "}
          The sizes are those that were really bet, and these. {solver.planned.tree}
        </p>
      )}
      {(streets.length > 1 || isFromAction) && !mode.value.locked && (
        <Inputs>
          <Segmented
            label="Start from"
            value={start}
            options={streets.map((value) => ({ value, label: capitalised(value) }))}
            onChange={(review) => onChange({ review })}
          />
        </Inputs>
      )}
      {spot && (
        <TermsFold hand={spot.hand} errorAt={plan.errorFor} areWanted={wantsRake} {...asking} />
      )}
      <Sharing
        {...asking}
        says={headline && spot && [headline.says, ...lines, restsOn(spot, isFromAction)].join("\n")}
      />
    </>
  );
}

function headlineOf(
  { decisions, loss }: ReviewReply,
  units: Units,
  { street, hand, ranges }: ReviewSpotReply,
  isFromAction: boolean,
) {
  const count = (verdict: string) => decisions.filter((made) => made.verdict === verdict).length;
  const [mistakes, unclear] = [count("mistake"), count("unclear") + count("rake")];
  const judged = decisions.length - unclear;
  const price = unclear && judged ? `${plural(unclear, "more decision")} got no verdict.` : "";
  const span = street === "river" ? "On the river" : `From the ${street} on`;
  const belief = `If ${ranges[1]?.player} holds the range “${ranges[1]?.name}”, narrowed by a rule of thumb`;
  const from = isFromAction ? belief : span;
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

function restsOn({ ranges, street }: ReviewSpotReply, isFromAction: boolean): string {
  const named = LIST.format(ranges.map(({ player, name }) => `“${name}” for ${player}`));
  const until = isFromAction ? "this decision" : street !== "flop" && `the ${street}`;
  const narrowed = until ? `, narrowed by a rule of thumb for the bets before ${until}` : "";
  return `It rests on rough, model-written ranges for 100 big blinds: ${named}${narrowed}.`;
}

/** Why the review does not start on the flop, unless the user chose that. */
function WhyLater({ streets, start, spot, tooLarge, solver }: Reviewed) {
  const street = spot?.street ?? start;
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
    : start === streets[0] && street !== "flop" && "More than two players saw the flop";
  return why ? (
    <Notice>
      {why}, so the review starts from the {street}.
    </Notice>
  ) : null;
}

function Decisions(props: Asking & { spot: ReviewSpotReply; made: ReviewReply; units: Units }) {
  const { spot, units, onChange } = props;
  const { starts, board, hand, street, cards } = spot;
  const table = { players: starts, board };
  return (
    <JudgedList>
      {spot.moves.map(({ at, step, street: on }) => {
        const made = props.made.decisions.find(({ line }) => line.length === step);
        const there = { ...hand, at };
        // The workbench would solve the whole street, so it shows the narrowed ranges instead.
        const href =
          spot.locks.length > 0
            ? studyLink(table, there)
            : solvedLink(table, there, { street, cards });
        return made ? (
          <Judged key={at} {...{ made, units, href }}>
            {made.verdict === "unclear" && (
              <Button class="small unless-locked" onClick={() => onChange({ review: `${at + 1}` })}>
                Solve from here, against a suggested range
              </Button>
            )}
          </Judged>
        ) : (
          <li key={at} class="judged ruled muted small">
            On the {on}, the solver's sizes leave no choice but your check.
          </li>
        );
      })}
    </JudgedList>
  );
}

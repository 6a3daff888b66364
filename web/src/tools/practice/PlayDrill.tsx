/** Play it: hands dealt from a solved spot, against the solver. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Action, STREETS, seatName } from "../../poker/hand/hand";
import { money, signed } from "../../poker/price/amounts";
import { Verdict } from "../../poker/price/Verdict";
import { useSolve, useSolved } from "../../poker/solver";
import { actionName, Judged, JudgedList, type Units, verdictOf } from "../../poker/solver/Judged";
import { solvedLink } from "../../poker/solver/link";
import type { PlayedSpot } from "../../poker/solver/play";
import { SolveProgress } from "../../poker/solver/SolveProgress";
import type { DecisionReply, HandReply, MoveReply } from "../../runtime/core";
import { Actions } from "../../sharing/Actions";
import { Result } from "../../state/Result";
import { announce, Button, capitalised, readNumber, ToolLayout } from "../../ui";
import { Average } from "./Average";
import { Deal, spoken } from "./Deal";
import { type DrillProps, useReply } from "./drill";
import { READY_SPOT, READY_STORY } from "./readySpot";
import { scoreOf } from "./score";

const INTRO = "Play a solved spot against the solver. Each choice is scored by what it loses.";

export function PlayDrill({ question, options, onNext }: DrillProps) {
  const spot = question.spot ? { ...question.spot, game: question.game } : READY_SPOT;
  const solver = useSolve(spot, { start: true });
  const { plan, planned, standing, state } = solver;
  const seed = readNumber(question.seed) ?? 0;
  const player = question.seat === "either" ? Number(seed) % 2 || 0 : +(question.seat === "last");
  const [choices = [], choose] = useReply<string[]>(question);
  // A hand would change under the player if the solve moved on.
  const stands = plan.reply && state !== "running";
  const answer = useSolved(solver, stands ? { ask: "play", seed, player, choices } : null);
  const hand = answer.reply;
  const units = { currency: spot.hand.currency, unit: standing?.unit ?? "chips" };
  const [you, them] = [player, 1 - player].map((one) =>
    seatName(spot.hand, planned?.seats[one] ?? one),
  );
  const score = scoreOf("play");
  const last = hand?.review.decisions.at(-1);
  const story = (reply: HandReply) => storyOf(reply, player, them ?? "", units);

  const counted = useRef(choices);
  useEffect(() => {
    if (!hand || !last || counted.current === choices) return;
    counted.current = choices;
    announce(`${verdictOf(last, units).says} ${story(hand).join(" ")}`);
    const where = [seed, hand.cards, last.board.join(""), ...last.line].join(" ");
    const loss = last.verdict === "mistake" ? 100 * last.share : 0;
    if (last.verdict !== "unclear") score.add(where, loss);
  }, [hand]);

  // The button that was pressed has gone, and the keyboard must not lose its place.
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (choices.length > 0 && document.activeElement === document.body) {
      buttons.current?.querySelector("button")?.focus({ preventScroll: true });
    }
  }, [hand]);

  const shown = answer.last?.reply;
  const inputs = (
    <>
      {options}
      {(plan.error || plan.failure) && <Result answer={plan} />}
      {state !== "solved" && <SolveProgress solver={solver} stop="Play now" />}
      <Result answer={answer}>
        {(reply) => (
          <>
            <Deal
              spot={{ hand: reply.cards, against: reply.shown ?? "", board: reply.board.join("") }}
            />
            <div>
              <p class="muted">
                You play {you}, {player ? "last" : "first"} to act.
              </p>
              {story(reply).map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
          </>
        )}
      </Result>
      {shown && (
        <div class="practice-choices practice-moves" ref={buttons}>
          {shown.options.map((option) => (
            <Button
              key={option.action}
              class="primary"
              aria-disabled={!hand}
              onClick={() => hand && choose([...choices, option.action])}
            >
              {actionName(option, units.currency)}
            </Button>
          ))}
          <Button class={shown.options.length ? "quiet" : "primary"} onClick={() => onNext()}>
            {shown.options.length ? "Skip" : "Next hand"}
          </Button>
        </div>
      )}
      {last && <Verdict {...verdictOf(last, units)} />}
    </>
  );
  const made = shown?.review.decisions ?? [];
  const result = (
    <>
      {shown && planned && made.length > 0 ? (
        <JudgedList>
          {made.map((one) => (
            <Judged
              key={one.line.length}
              {...{ made: one, units }}
              href={studyHref(spot, planned.seats, player, shown, one)}
            />
          ))}
        </JudgedList>
      ) : (
        <p class="muted">Choose first. The figures then show here.</p>
      )}
      <Average record={score} unit="% of the pot" />
      {state === "solved" && <SolveProgress solver={solver} />}
      {planned && (
        <p class="muted small">
          {question.spot ? "The ranges are those of your solve." : READY_STORY} {planned.tree}
        </p>
      )}
      <Actions
        text={() =>
          hand &&
          [spoken({ hand: hand.cards, board: hand.board.join("") }), ...story(hand)].join("\n")
        }
      />
    </>
  );
  return <ToolLayout title="Practice" intro={INTRO} {...{ inputs, result }} />;
}

function storyOf(
  { moves, pot, to_call: owed, result }: HandReply,
  player: number,
  other: string,
  { currency, unit }: Units,
): string[] {
  const deed = (move: MoveReply) => {
    const words = actionName(move, currency).toLowerCase();
    return move.player === player ? `you ${words}` : `${other} ${words.replace(/\w+/, "$&s")}`;
  };
  const streets = [...new Set(moves.map(({ street }) => street))].map((street) => {
    const deeds = moves.filter((move) => move.street === street).map(deed);
    return `${capitalised(street)}: ${deeds.join(", ")}.`;
  });
  const price = owed ? `, with ${money(owed, currency)} to call` : "";
  const net =
    unit === "prizes" ? `${signed(result ?? 0)} in prizes` : signed(result ?? 0, 0, currency);
  const now = `The pot is ${money(pot, currency)}${price}.`;
  return [
    ...streets,
    result === undefined ? now : `The hand is over. With the pot, your result is ${net}.`,
  ];
}

/** Sizes and locks of the user's own would not come along, and the figures would then differ. */
function studyHref(
  spot: PlayedSpot,
  seats: readonly number[],
  player: number,
  { moves, line, board, cards }: HandReply,
  made: DecisionReply,
): string | undefined {
  const street = moves[0]?.street;
  if (!street || street === "preflop" || spot.sizes || spot.locks?.length) return undefined;
  const earlier = spot.hand.actions.filter(
    (action) => action.street && STREETS.indexOf(action.street) < STREETS.indexOf(street),
  );
  const played = moves.map(({ street, player, move, total }): Action => {
    return { street, seat: seats[player] ?? 0, move, size: total ? `${total}` : "" };
  });
  const later = line.length - made.line.length - (board.length - made.board.length);
  const at = earlier.length + moves.length - later;
  const hand = { ...spot.hand, actions: [...earlier, ...played], hero: seats[player] ?? 0, at };
  return solvedLink({ ...spot, board: board.join("") }, hand, { street, cards });
}

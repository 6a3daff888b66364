import type { ComponentChildren } from "preact";
import { money } from "../../poker/price/amounts";
import { Verdict } from "../../poker/price/Verdict";
import { Actions } from "../../sharing/Actions";
import type { Answer } from "../../state/ask";
import { Result } from "../../state/Result";
import { announce, Button, ToolLayout } from "../../ui";
import { Average } from "./Average";
import { Deal, spoken } from "./Deal";
import { type DrillProps, useReply } from "./drill";
import { EARLIER_CHOICES, scoreOf } from "./score";

interface Props<Spot> extends DrillProps {
  intro: string;
  /** The alternative to folding, and its gerund. */
  move: readonly [string, string];
  /** A gain in other words than plain big blinds. */
  worth?(spot: Spot, blinds: number): string | undefined;
  answer: Answer<Spot>;
  story(spot: Spot): string;
  /** The figures behind the answer. */
  children(spot: Spot): ComponentChildren;
}

/** A choice between a move and folding, scored by the big blinds that it gives up. */
export function Decision<Spot extends { hand: string; gain: number }>(props: Props<Spot>) {
  const { question, options, onNext, intro, move, answer, story, children } = props;
  const score = scoreOf(question.drill);
  const spot = answer.final ? answer.reply : undefined;
  const [played, give] = useReply<boolean>(question);
  const answered = spot !== undefined && played !== undefined;

  function verdict(spot: Spot, plays: boolean): string {
    const { gain } = spot;
    const size = props.worth?.(spot, Math.abs(gain)) ?? `${money(Math.abs(gain))} big blinds`;
    const worth = `${move[1]} ${gain > 0 ? "gains" : "loses"} ${size}`;
    return `${plays === gain > 0 ? "Right" : "Wrong"}: ${worth} against folding.`;
  }

  function choose(plays: boolean) {
    if (!spot || answered) return;
    give(plays);
    score.add([question.seed, spot.hand].join(" "), Math.max(0, plays ? -spot.gain : spot.gain));
    announce(verdict(spot, plays));
  }

  const inputs = (
    <>
      {options}
      <Result answer={answer} announce={(reply) => `${spoken(reply)} ${story(reply)}`}>
        {(reply) => (
          <>
            <Deal spot={reply} />
            <p>{story(reply)}</p>
          </>
        )}
      </Result>
      <div class="practice-choices">
        {[true, false].map((plays) => (
          <Button
            key={plays}
            class={answered ? "" : "primary"}
            aria-pressed={answered ? plays === played : undefined}
            aria-disabled={!spot || answered}
            onClick={() => choose(plays)}
          >
            {plays ? move[0] : "Fold"}
          </Button>
        ))}
        <Button class={answered ? "primary" : "quiet"} onClick={() => onNext()}>
          {answered ? "Next spot" : "Skip"}
        </Button>
      </div>
      {answered && (
        <Verdict
          verdict={played === spot.gain > 0 ? "gains" : "loses"}
          says={verdict(spot, played)}
        />
      )}
    </>
  );
  const result = (
    <>
      {answered ? (
        <Result answer={answer} main>
          {children}
        </Result>
      ) : (
        <p class="muted">Choose first. The figures then show here.</p>
      )}
      <Average record={score} />
      <Average record={EARLIER_CHOICES} label="Earlier, in all drills together" />
      <Actions text={() => spot && `${move[0]} or fold? ${spoken(spot)} ${story(spot)}`} />
    </>
  );
  return <ToolLayout title="Practice" {...{ intro, inputs, result }} />;
}

import { useEffect, useRef, useState } from "preact/hooks";
import { studyLink } from "../../poker/hand/link";
import { money } from "../../poker/price/amounts";
import { gainUnit, PlayGrid, playTitle } from "../../poker/price/PlayGrid";
import type { PracticeShoveReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import { linkTo } from "../../state/link";
import { LIST, readNumber } from "../../ui";
import { Decision } from "./Decision";
import type { DrillProps } from "./drill";
import { freshSeed } from "./question";

type Spot = PracticeShoveReply;

function story({ positions, range, stack, stacks, prizes, big_blind_ante }: Spot): string {
  const each = LIST.format(stacks.map((chips, seat) => `${positions[seat]} ${chips}`));
  const table =
    prizes.length > 0
      ? `On the bubble, with prizes of ${LIST.format(prizes.map(String))}. The stacks are ${each}`
      : `Everyone has ${stack}`;
  const ante = big_blind_ante ? "the big blind antes 1" : "there is no ante";
  const behind = positions.slice(range.seat + 1);
  const action = range.against === null ? "first in" : `and ${positions[range.against]} has shoved`;
  const waiting = behind.length > 0 ? `, with ${LIST.format(behind)} to act` : "";
  return `${table} big blinds, and ${ante}. You are ${positions[range.seat]}, ${action}${waiting}.`;
}

function inPrizes({ prizes, big_blind }: Spot, blinds: number): string | undefined {
  if (prizes.length === 0) return undefined;
  return `${money(blinds * big_blind)} in prizes (${money(blinds)} average big blinds)`;
}

function tableLink({ stacks, prizes, big_blind_ante, range }: Spot): string {
  return linkTo("tournament", {
    view: "pushfold",
    stack: stacks.map(String),
    prize: prizes.map(String),
    ...(big_blind_ante ? { ante: big_blind_ante, posts: "bb" } : {}),
    you: range.seat + 1,
    in: range.after.map((seat) => `${seat + 1}`),
  });
}

/** A spot takes a moment to solve, so two asks take turns: one is shown, and one gets ready. */
function useSpots(calling: boolean, seed: string): [Answer<Spot>, string] {
  const seeds = useRef({ shown: 0, both: [seed, freshSeed()] }).current;
  if (seeds.both[seeds.shown] !== seed) {
    seeds.shown = 1 - seeds.shown;
    seeds.both = seeds.both.map((_, slot) => (slot === seeds.shown ? seed : freshSeed()));
  }
  const [solved, setSolved] = useState("");
  const request = (slot: number) =>
    slot === seeds.shown || solved === seed
      ? ({
          ask: "practice_shove",
          calling,
          bubbles: true,
          seed: readNumber(seeds.both[slot] ?? ""),
        } as const)
      : null;
  const [first, second] = [useAsk(request(0)), useAsk(request(1))];
  const answer = seeds.shown ? second : first;
  useEffect(() => setSolved(answer.final ? seed : ""), [answer.final, seed]);
  return [answer, seeds.both[1 - seeds.shown] ?? ""];
}

export function ShoveDrill(props: DrillProps) {
  const calling = props.question.drill === "defend";
  const [answer, next] = useSpots(calling, props.question.seed);
  const covers = answer.reply?.range.move === "all in";
  return (
    <Decision
      {...props}
      onNext={() => props.onNext(next)}
      intro="Short stacks. The others play the push/fold equilibrium."
      move={
        !calling ? ["Shove", "shoving"] : covers ? ["All in", "going all in"] : ["Call", "calling"]
      }
      worth={inPrizes}
      answer={answer}
      story={story}
    >
      {(spot) => {
        const { range, classes, cell, positions, prizes, big_blind, study } = spot;
        return (
          <>
            <PlayGrid
              title={playTitle(positions[range.seat] ?? "", range)}
              unit={gainUnit(prizes.length > 0, big_blind)}
              start={cell}
              {...{ range, classes }}
            />
            <p class="row spread">
              <a href={studyLink(study, study.hand)}>Study this spot</a>
              <a href={tableLink(spot)}>Open the whole table</a>
            </p>
          </>
        );
      }}
    </Decision>
  );
}

import { OutsReport } from "../../poker/outs/OutsReport";
import type { PracticeReply } from "../../runtime/core";
import { Actions } from "../../sharing/Actions";
import { useAsk } from "../../state/ask";
import { linkTo } from "../../state/link";
import { Result } from "../../state/Result";
import {
  announce,
  BigFigure,
  count,
  decimal,
  GAMES,
  type GameName,
  percent,
  readNumber,
  ToolLayout,
} from "../../ui";
import { Average } from "./Average";
import { Deal, spoken, written } from "./Deal";
import { type DrillProps, useReply } from "./drill";
import { Guess } from "./Guess";
import { scoreOf } from "./score";

export function EquityDrill(props: DrillProps) {
  const { question, options } = props;
  const { game, street, seed } = question;
  const answer = useAsk({ ask: "practice", game, street, seed: readNumber(seed) });
  const spot = answer.final ? answer.reply : undefined;
  const [guess, give] = useReply<number>(question);

  function judge(points: number) {
    if (!spot) return;
    give(points);
    const id = [spot.game, spot.hand, spot.against, spot.board].join(" ");
    scoreOf("equity").add(id, Math.abs(points - 100 * spot.equity));
    announce(`Your equity is ${percent(spot.equity)}. ${verdict(points, spot)}`);
  }

  const inputs = (
    <>
      {options}
      <Result answer={answer} announce={spoken}>
        {(reply) => <Deal spot={reply} />}
      </Result>
      <Guess {...props} equity={spot?.equity} answered={guess !== undefined} onGuess={judge} />
    </>
  );
  const result = (
    <>
      {spot && guess !== undefined ? (
        <Result answer={answer} main>
          {() => <Solution {...{ spot, guess, game }} />}
        </Result>
      ) : (
        <p class="muted">Guess first. The exact equity and the outs then show here.</p>
      )}
      <Average record={scoreOf("equity")} label="Average error" unit="points" counted="Guesses" />
      <Actions text={() => spot && `Guess the equity: ${written(spot, game)}`} />
    </>
  );
  const intro = "Guess your share of the pot if both hands go to showdown.";
  return <ToolLayout title="Practice" intro={intro} inputs={inputs} result={result} />;
}

function verdict(guess: number, { equity }: PracticeReply): string {
  const gap = guess - 100 * equity;
  const off = `${decimal(Math.abs(gap))} points too ${gap > 0 ? "high" : "low"}`;
  return `Your guess of ${count(guess)}% was ${Math.abs(gap) < 0.005 ? "spot on" : off}.`;
}

function Solution({ spot, guess, game }: { spot: PracticeReply; guess: number; game: GameName }) {
  const { hand, against, board, outs } = spot;
  return (
    <>
      <BigFigure value={percent(spot.equity)} label={verdict(guess, spot)} />
      {outs && <OutsReport outs={outs} hiLo={GAMES[game].hiLo} />}
      <p>
        <a href={linkTo("equity", { game, p: [hand, against], board: board || undefined })}>
          Study this spot
        </a>
      </p>
    </>
  );
}
